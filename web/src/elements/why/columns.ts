/** Nim heaps, or the nimbers of a sum's parts, in binary: the odd columns and what corrects them. */

import { html, nothing, type TemplateResult } from "lit";
import type { Mark } from "../../boards/layout.ts";
import { footprints } from "../../boards/scene.ts";
import { rules } from "../../engine/index.ts";
import type { Columns } from "../../generated/bindings.js";
import { whyText } from "../../text/why.ts";
import type { Why } from "../why.ts";

const MOST_ROWS = 12;

interface Row {
  name: string;
  value: number;
  /** What the correcting move leaves of the value. */
  left?: number;
  marks: Mark[];
}

export function nimColumns(why: Why, { heaps, odd, stage, correction }: Columns): TemplateResult {
  const rows = heaps.map((value, row) => ({
    name: whyText.heap(row + 1),
    value,
    left: correction?.heap === row ? correction.left : undefined,
    marks: value
      ? [{ spots: [{ part: 0, row, column: 0, length: value }], tone: "focus" as const }]
      : [],
  }));
  const lead = html`<p>${whyText.stages[stage]}</p>`;
  if (stage === "normal" || stage === "as-usual")
    return html`${lead}${table(why, rows, odd, correction?.move)}`;
  return html`${lead}${correction ? html`<p>${whyText.leaveOdd(correction.move)}</p>` : nothing}`;
}

/** `winning` is a move to a P-position, if one is known. */
export function sumColumns(why: Why, winning: string | undefined): TemplateResult {
  const { parts, position } = why.scene;
  const lead = html`<p>${whyText.parts}</p>`;
  const values = parts.map((part) => why.values.get(part.position)?.grundy ?? -1);
  if (values.includes(-1)) return lead;
  const odd = values.reduce(rules.nimSum);
  const changed = winning && footprints(position, [winning])[0][0].part;
  const rows = values.map((value, part) => ({
    name: whyText.part(part + 1),
    value,
    left: part === changed ? rules.nimSum(value, odd) : undefined,
    marks: [],
  }));
  return html`${lead}${table(why, rows, odd, winning)}`;
}

function table(why: Why, rows: Row[], odd: number, move: string | undefined): TemplateResult {
  const width = Math.max(...rows.map(({ value }) => value.toString(2).length));
  const places = Array.from({ length: width }, (_, index) => 2 ** (width - 1 - index));
  const binary = (value: number): string => value.toString(2).padStart(width, "0");
  const digits = (value: number, remark?: unknown): TemplateResult[] =>
    places.map(
      (place) =>
        html`<td class="${value & place ? "one" : "zero"} ${odd & place ? "odd" : ""}">${value & place ? 1 : 0}${odd & place ? remark : nothing}</td>`,
    );
  const listed = rows.filter(({ left }, index) => index < MOST_ROWS || left !== undefined);
  const fixed = rows.find(({ left }) => left !== undefined);
  const advice =
    move && fixed ? whyText.correct(move, fixed.name, fixed.value, fixed.left ?? 0) : "";
  return html`<div class="scroll" tabindex=${width > 6 ? 0 : nothing}><table aria-label=${whyText.inBinary}>
      <thead><tr><td></td><td></td>${places.map((place) => html`<th scope="col">${width > 10 ? html`2<sup>${Math.log2(place)}</sup>` : place}</th>`)}</tr></thead>
      <tbody>${listed.map(
        ({
          name,
          value,
          left,
          marks,
        }) => html`<tr @pointerenter=${() => why.point(marks)} @pointerleave=${() => why.point([])}>
          <th scope="row">${name}</th><td>${value}</td>${digits(value)}
          ${left === undefined ? nothing : html`<td class="after">${whyText.becomes(binary(left), left)}</td>`}</tr>`,
      )}
      ${listed.length < rows.length ? html`<tr><td class="zero" colspan=${width + 2}>${whyText.others(rows.length - listed.length)}</td></tr>` : nothing}</tbody>
      <tfoot><tr><th scope="row">${whyText.xor}</th><td class="total">${odd}</td>${digits(odd, html`<small>${whyText.odd}</small>`)}</tr></tfoot>
    </table></div>
    <p>${odd ? advice : whyText.even}</p>`;
}

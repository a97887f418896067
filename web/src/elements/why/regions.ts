/** The regions of a Cram board: each one's value and label, the similar pairs, and the XOR. */

import { html, nothing, type TemplateResult } from "lit";
import type { Mark } from "../../boards/layout.ts";
import { rules } from "../../engine/index.ts";
import type { Piece } from "../../generated/bindings.js";
import { whyText } from "../../text/why.ts";
import type { Why } from "../why.ts";

/** Partners share a tint. */
function tints(pieces: Piece[]): number[] {
  const found: number[] = [];
  let next = 0;
  for (const { partner } of pieces) found.push(found[partner ?? -1] ?? next++ % 6);
  return found;
}

export function regionMarks(pieces: Piece[]): Mark[] {
  if (pieces.length < 2) return [];
  return tints(pieces).map((tone, index) => ({
    spots: pieces[index].spots,
    tone,
    label: whyText.region(index),
  }));
}

export function regionTable(why: Why, pieces: Piece[]): TemplateResult {
  const proved = pieces.map(({ position }) => why.values.get(position));
  const nimbers = proved.map((each) => each?.grundy ?? "?");
  const total = nimbers.includes("?") ? "?" : (nimbers as number[]).reduce(rules.nimSum);
  const paired = pieces.some(({ partner }) => partner !== null);
  const settled = pieces.every(
    ({ partner }, index) => partner !== null || proved[index]?.outcome === "P",
  );
  const several = pieces.length > 1;
  const rows = tints(pieces).map((tint, index) => {
    const { position, spots, partner } = pieces[index];
    const outcome = proved[index]?.outcome;
    const lengths = why.lengths.get(position);
    return html`<tr @pointerenter=${() => why.point([{ spots, tone: "focus" }])} @pointerleave=${() => why.point([])}>
      <th scope="row"><span class="swatch tint-${tint}">${whyText.region(index)}</span></th>
      <td>${outcome ? html`<span class="badge ${outcome}">${why.word(outcome)}</span>` : "?"}</td>
      <td>${nimbers[index]}</td><td>${lengths ? whyText.lengths(lengths) : "?"}</td>
      ${paired ? html`<td>${partner === null ? "" : whyText.region(partner)}</td>` : nothing}</tr>`;
  });
  const headings = whyText.regionColumns.slice(0, paired ? 5 : 4);
  return html`<p>${several ? whyText.regions : whyText.oneRegion}</p>
    <table><thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${rows}</tbody></table>
    ${several ? html`<p class="total">${whyText.total(nimbers, total)}</p>` : nothing}
    <p class="note">${whyText.lengthsNote}</p>
    ${paired ? html`<p>${whyText.similar} ${settled ? whyText.settled(why.word("P")) : nothing}</p>` : nothing}`;
}

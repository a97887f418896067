/** Heaps, or the nimbers of a sum's parts, in binary: the odd columns and what corrects them. */

import { html, nothing, type TemplateResult } from "lit";
import { inWords } from "../../boards/describe.ts";
import type { Term } from "../../boards/reasons.ts";
import type { WhyState } from "../../state/why.ts";
import { whyText } from "../../text/why.ts";

const MOST_ROWS = 12;

export function binaryColumns(why: WhyState): TemplateResult | typeof nothing {
  const { correction, reasons } = why;
  const odd = why.terms.total;
  if (odd === null) return nothing;
  const nimberOf = (term: Term): number => why.terms.nimberOf(term) ?? 0;
  const width = Math.max(...reasons.terms.map((term) => nimberOf(term).toString(2).length));
  const places = Array.from({ length: width }, (_, index) => 2 ** (width - 1 - index));
  const digits = (value: number, remark?: unknown): TemplateResult[] =>
    places.map(
      (place) =>
        html`<td class="${value & place ? "one" : "zero"} ${odd & place ? "odd" : ""}">${value & place ? 1 : 0}${odd & place ? remark : nothing}</td>`,
    );
  const row = (term: Term): TemplateResult => {
    const to = term === correction?.term ? correction.to : undefined;
    return html`<tr @pointerenter=${() => why.focus([{ spots: term.spots, tone: "focus" }])} @pointerleave=${() => why.focus([])}>
      <th scope="row">${inWords(term.name)}</th><td>${nimberOf(term)}</td>${digits(nimberOf(term))}
      ${to === undefined ? nothing : html`<td class="after">\u2192 ${to.toString(2).padStart(width, "0")} = ${to}</td>`}</tr>`;
  };
  const listed = reasons.terms.filter((term, at) => at < MOST_ROWS || term === correction?.term);
  const count = reasons.terms.length - listed.length;
  return html`<div class="scroll" tabindex=${width > 6 ? 0 : nothing}><table aria-label=${whyText.inBinary}>
      <thead><tr><td></td><td></td>${places.map((place) => html`<th scope="col">${width > 10 ? html`2<sup>${Math.log2(place)}</sup>` : place}</th>`)}</tr></thead>
      <tbody>${listed.map(row)}
      ${count ? html`<tr><td class="zero" colspan=${width + 2}>${whyText.others({ count })}</td></tr>` : nothing}</tbody>
      <tfoot><tr><th scope="row">${whyText.xor}</th><td class="total">${odd}</td>${digits(odd, html`<small>${whyText.odd}</small>`)}</tr></tfoot>
    </table></div>
    <p>${odd ? correction && whyText.correct(correction) : whyText.even}</p>`;
}

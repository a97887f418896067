/** The regions of a board: their shapes, nimbers and labels, the similar ones together, and the XOR. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { inWords } from "../../boards/describe.ts";
import { picture } from "../../boards/picture.ts";
import { reasonsOf, type Term } from "../../boards/reasons.ts";
import { lengthsLabel } from "../../boards/regions.ts";
import { sceneOf } from "../../boards/scene.ts";
import { livePicture } from "../../picture/live.ts";
import { group } from "../../picture/model.ts";
import type { WhyState } from "../../state/why.ts";
import { whyText } from "../../text/why.ts";

const MOST_SHAPES = 4;
const MOST_ROWS = 12;

/** Regions go by their shapes: a letter on the board would pass for the value of a move. */
function shape(term: Term, isTinted: boolean): unknown {
  const label = inWords(term.name);
  // The panel is drawn again whenever the pointer moves.
  return guard([term, isTinted, label], () => drawShape(term, isTinted, label));
}

function drawShape({ position, kind }: Term, isTinted: boolean, label: string): TemplateResult {
  const marks = isTinted ? [{ spots: reasonsOf(position).terms[0].spots, tone: kind }] : [];
  const drawn = picture(sceneOf(position), { look: "cells", thumbnail: true, marks });
  const scale = Math.min(0.3, 100 / drawn.width, 72 / drawn.height);
  const [width, height] = [drawn.width * scale, drawn.height * scale];
  return livePicture({ width, height, shapes: [group(drawn.shapes, { scale })] }, label);
}

export function regionTable(why: WhyState): TemplateResult {
  const { terms } = why.reasons;
  const { total } = why.terms;
  const { correction } = why;
  const several = terms.length > 1;
  const kinds: Term[][] = [];
  for (const term of terms) kinds[term.kind] = [...(kinds[term.kind] ?? []), term];
  const paired = kinds.length < terms.length;

  const row = (similar: Term[]): TemplateResult => {
    const [first] = similar;
    const label = why.terms.labelOf(first);
    const more = similar.length - MOST_SHAPES;
    const spots = similar.flatMap((term) => term.spots);
    const remark = similar.length % 2 ? whyText.cancelButOne : whyText.cancel;
    return html`<tr @pointerenter=${() => why.focus([{ spots, tone: "focus" }])} @pointerleave=${() => why.focus([])}>
      <th scope="row"><span class="shapes">${similar.slice(0, MOST_SHAPES).map((term) => shape(term, several))}
        ${more > 0 ? whyText.others({ count: more }) : nothing}</span>
        ${similar.length > 1 ? html`<small>${remark}</small>` : nothing}</th>
      <td><b>${why.terms.nimberOf(first) ?? "?"}</b>
        ${several && correction?.term.kind === first.kind ? html`<span class="after">\u2192 ${correction.to}</span>` : nothing}</td>
      <td>${label ? lengthsLabel(label) : "?"}</td></tr>`;
  };
  const listed = kinds.filter((_, kind) => kind < MOST_ROWS || kind === correction?.term.kind);
  const count = terms.length - listed.flat().length;
  const nimbers = kinds.flat().map((term) => why.terms.nimberOf(term) ?? "?");
  const verdict =
    total === 0 ? whyText.balancedRegions : correction && whyText.correctRegion(correction);
  return html`<table>
      <thead><tr>${[whyText.regions, whyText.nimber, whyText.label].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${listed.map(row)}
      ${count ? html`<tr><td class="zero" colspan="3">${whyText.others({ count })}</td></tr>` : nothing}</tbody></table>
    ${several ? html`<p class="total">${nimbers.join(" \u2295 ")} = ${total ?? "?"}</p><p>${verdict}</p>` : nothing}
    <p class="note">${whyText.labelNote} ${paired ? whyText.similar : nothing}</p>`;
}

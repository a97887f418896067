/** The lines of a game's working, each tied to its pieces on the board. */

import { html, nothing, type TemplateResult } from "lit";
import { inWords } from "../../boards/describe.ts";
import type { Step } from "../../boards/reasons.ts";
import type { WhyState } from "../../state/why.ts";
import { whyText } from "../../text/why.ts";
import { pointable } from "./parts.ts";

const MOST_LINES = 12;

export function stepList(why: WhyState): TemplateResult | typeof nothing {
  const { steps } = why.reasons;
  const count = steps.length - MOST_LINES;
  const line = ({ sentence, spots }: Step): TemplateResult =>
    html`<li>${pointable(inWords(sentence), (on) => why.focus(on ? [{ spots, tone: "focus" }] : []))}</li>`;
  if (!steps.length) return nothing;
  return html`<ul class="steps">${steps.slice(0, MOST_LINES).map(line)}
    ${count > 0 ? html`<li class="note">${whyText.others({ count })}</li>` : nothing}</ul>`;
}

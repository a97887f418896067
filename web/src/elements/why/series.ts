/** Where a term's nimber comes from: the mex of its options, and the period of its family. */

import { html, nothing, type TemplateResult } from "lit";
import { inWords } from "../../boards/describe.ts";
import type { WhyState } from "../../state/why.ts";
import { whyText } from "../../text/why.ts";

export function seriesWorking({ reasons, series }: WhyState): TemplateResult {
  const { mex, repetition } = series;
  const option = ([label, nimber]: [string, number]): TemplateResult =>
    html`<div><dt>${label}</dt><dd>${nimber}</dd></div>`;
  return html`${
    mex && reasons.mex
      ? html`<p>${inWords(reasons.mex.sentence)}</p><dl class="window">${mex.options.map(option)}</dl>
        <p>${whyText.missing(mex)}</p>`
      : nothing
  }${
    repetition
      ? html`<p>${whyText.period(repetition)} ${repetition.like < repetition.at ? whyText.like(repetition) : nothing}</p>`
      : nothing
  }`;
}

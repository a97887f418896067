/** One row of Cram, written in lines of such a width that the period stands in columns. */

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { wholeNumber } from "../../state/attributes.ts";
import { tableText } from "../../text/table.ts";
import { type Entry, entryButton, fields, HEADINGS, legend } from "./entry.ts";
import type { Family } from "./family.ts";
import { survey, valueQuery } from "./survey.ts";

const LONGEST = 1000;

/** The shortest period that the whole second half of `values` keeps, and the index of its start. */
function observedPeriod(values: unknown[]): { period: number; from: number } | undefined {
  for (let period = 1; period <= values.length / 4; period++) {
    let from = values.length - period;
    while (from > 0 && values[from - 1] === values[from - 1 + period]) from--;
    if (from <= values.length / 2 && values.length - from > 50) return { period, from };
  }
  return undefined;
}

export const oneRow: Family = (desk) => {
  const { host } = desk;
  const length = wholeNumber("length", host.length || `${LONGEST}`, 1, LONGEST);
  const entries: Entry[] = Array.from({ length }, (_, at) => ({ position: `cram 1x${at + 1}` }));
  let width = 34;
  survey(
    desk,
    entries.map((entry) => valueQuery(entry)),
  );

  const setWidth = (event: Event): void => {
    width = (event.target as HTMLInputElement).valueAsNumber;
    host.requestUpdate();
  };

  const view = (): unknown => {
    const values = entries.map(({ proved }) => proved?.grundy ?? null);
    const pattern = values.includes(null) ? undefined : observedPeriod(values);
    const breaksPattern = (at: number): boolean =>
      !!pattern &&
      values[at] !== values[at + Math.ceil((pattern.from - at) / pattern.period) * pattern.period];
    const cell = (entry: Entry, at: number): unknown => {
      const odd = breaksPattern(at);
      const classes = `${values[at] ? `tint-${values[at] % 6}` : ""} ${odd ? "exception" : ""}`;
      return html`<td>${guard([entry.proved, odd, at, host.words], () =>
        entryButton(desk, entry, { classes, details: odd ? [tableText.exception] : [] }),
      )}</td>`;
    };
    const starts = entries.map((_, at) => at).filter((at) => at % width === 0);
    return html`<p class="caption" part="caption"><span id="caption">${tableText.rowCaption(length, width)}</span>
        ${pattern ? tableText.period(pattern.period, pattern.from + 1) : nothing}</p>
      <label class="row note screen-only">${tableText.lineWidth}
        <input type="range" min="10" max="40" value="34" @input=${setWidth}></label>
      <div class="scroller"><table class="dense" part="table" aria-labelledby="caption">
        <thead><tr><th scope="col">n</th>${entries
          .slice(0, width)
          .map((_, at) => html`<th scope="col">${at + 1}</th>`)}</tr></thead>
        <tbody>${starts.map(
          (start) =>
            html`<tr><th scope="row">${start}+</th>${entries
              .slice(start, start + width)
              .map((entry, at) => cell(entry, start + at))}</tr>`,
        )}</tbody>
      </table></div>
      ${legend(desk, entries)}`;
  };
  return { view, records: () => [HEADINGS, ...entries.map(fields)] };
};

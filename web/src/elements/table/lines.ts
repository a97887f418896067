/** The two tables that are set in rows and columns. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { barSketch } from "../../figures/plot.ts";
import { patternPlot } from "../../figures/table-parts.ts";
import type { Cell, Grid } from "../../state/table/grid.ts";
import { PatternSequence } from "../../state/table/pattern.ts";
import { biteNames, describeBites } from "../../state/table/rectangles.ts";
import { type Sequence, WIDTHS } from "../../state/table/sequence.ts";
import { tableText } from "../../text/table.ts";
import { entryButton, type Frame, legend, sketch } from "./entry.ts";
import { plotView } from "./plot.ts";

/** The least widths, in pixels. */
const COLUMN = { heading: 32, value: 42, bar: 52, dense: 24 };

function headings(corner: unknown, columns: number[]): TemplateResult {
  return html`<tr class="head"><th scope="col">${corner}</th>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>`;
}

export function gridView(table: Grid, frame: Frame): TemplateResult {
  const { corner, columns, hasBites } = table.plan;
  const cell = (it: Cell): TemplateResult =>
    hasBites
      ? entryButton(frame, it, {
          above: sketch(barSketch(it, Math.max(...columns))),
          after: html`<small class="bites">${biteNames(it)}</small>`,
          classes: (it.bites?.length ?? 0) > 1 ? "several" : "",
          details: () => describeBites(it),
        })
      : entryButton(frame, it);
  const sign = html`<span aria-hidden="true">${corner[0]}</span><span class="sr">${corner[1]()}</span>`;
  const most = Math.floor((frame.room - COLUMN.heading) / (hasBites ? COLUMN.bar : COLUMN.value));
  const band = (lines: Cell[][]): TemplateResult =>
    html`<div class="scroller"><table part="table" aria-labelledby="caption">
      <thead>${headings(
        sign,
        lines[0].map(({ column }) => column),
      )}</thead>
      <tbody>${lines.map(
        (line) =>
          html`<tr><th scope="row">${line[0].row}</th>${line.map((it) => html`<td>${cell(it)}</td>`)}</tr>`,
      )}</tbody>
    </table></div>`;
  return html`<p class="caption" id="caption" part="caption">${table.caption()}</p>
    ${table.bands(most).map(band)}${legend(frame, table.entries)}`;
}

export function sequenceView(table: Sequence, frame: Frame): TemplateResult {
  const digits = `${Math.max(...table.values.map(Number))}`.length;
  table.room = (frame.room - COLUMN.heading) / Math.max(COLUMN.dense, 8 * digits);
  const plot = table instanceof PatternSequence && patternPlot(table, Math.max(240, frame.room));
  const { lines, width } = table;
  const cell = ({ entry, isException }: (typeof lines)[0]["cells"][0]): TemplateResult =>
    html`<td>${guard([entry, entry.proved, isException, frame.wording], () => {
      const value = entry.proved?.grundy;
      return entryButton(frame, entry, {
        classes: `${value ? `tint-${value % 6}` : ""} ${isException ? "exception" : ""}`,
        details: () => (isException ? [tableText.exception] : []),
      });
    })}</td>`;
  const slide = (event: Event): void =>
    table.setWidth((event.target as HTMLInputElement).valueAsNumber);
  return html`<p class="caption" id="caption" part="caption">${table.caption()}</p>
    ${plot ? plotView(plot, tableText.patternPlot(table)) : nothing}
    ${
      table.entries.length > WIDTHS.least
        ? html`<label class="row note screen-only">${tableText.lineWidth}
      <input type="range" min=${WIDTHS.least} max=${WIDTHS.most} .value=${`${width}`} @input=${slide}></label>`
        : nothing
    }
    <div class="scroller"><table class="dense ${digits > 2 ? "wide" : ""}" part="table" aria-labelledby="caption">
      <thead>${headings(table.letter, table.columns)}</thead>
      <tbody>${lines.map(({ before, cells }) => html`<tr><th scope="row">${before}+</th>${cells.map(cell)}</tr>`)}</tbody>
    </table></div>
    ${legend(frame, table.entries)}`;
}

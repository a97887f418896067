/** Cram boards and Chomp bars, by rows and columns. */

import { html, svg, type TemplateResult } from "lit";
import { footprints } from "../../boards/scene.ts";
import { startAnalysis } from "../../engine/analysis.ts";
import { numberList } from "../../state/attributes.ts";
import { tableText } from "../../text/table.ts";
import { citedCram } from "./cited.ts";
import { citedFields, type Entry, entryButton, fields, HEADINGS, legend } from "./entry.ts";
import type { Desk, Family } from "./family.ts";
import { type Query, query, survey, valueQuery } from "./survey.ts";

const LONGEST_SIDE = 32;

interface Rectangle extends Entry {
  rows: number;
  columns: number;
  /** Of a Chomp bar: all its winning first bites, once all are known. */
  bites?: { move: string; row: number; column: number }[];
}

function rectangles({ host }: Desk, game: string, rows: string, columns: string): Rectangle[][] {
  const widths = numberList("columns", host.columns || columns, LONGEST_SIDE);
  return numberList("rows", host.rows || rows, LONGEST_SIDE).map((rows) =>
    widths.map((columns) => ({ position: `${game} ${rows}x${columns}`, rows, columns })),
  );
}

function smallestFirst(grid: Rectangle[][]): Rectangle[] {
  return grid.flat().sort((a, b) => a.rows * a.columns - b.rows * b.columns);
}

function gridView(
  desk: Desk,
  grid: Rectangle[][],
  caption: string,
  cell: (entry: Rectangle) => unknown,
): unknown {
  return html`<p class="caption" id="caption" part="caption">${caption}</p>
    <div class="scroller"><table part="table" aria-labelledby="caption">
      <thead><tr>
        <th scope="col"><span aria-hidden="true">\u00d7</span><span class="sr">${tableText.corner}</span></th>
        ${grid[0].map(({ columns }) => html`<th scope="col">${columns}</th>`)}
      </tr></thead>
      <tbody>${grid.map(
        (line) =>
          html`<tr><th scope="row">${line[0].rows}</th>${line.map(
            (entry) => html`<td>${cell(entry)}</td>`,
          )}</tr>`,
      )}</tbody>
    </table></div>
    ${legend(desk, grid.flat())}`;
}

export const cramRectangles: Family = (desk) => {
  const grid = rectangles(desk, "cram", "1-7", "1-12");
  const queries: Query[] = [];
  for (const entry of smallestFirst(grid)) {
    const { rows, columns } = entry;
    const turned = grid
      .find(([first]) => first.rows === columns)
      ?.find((it) => it.columns === rows);
    entry.cited = citedCram(Math.min(rows, columns), Math.max(rows, columns));
    // A board that is also in the table on its side is searched once, for both.
    if (!turned || rows <= columns) queries.push(valueQuery(entry, turned ?? entry));
  }
  survey(desk, queries);
  return {
    view: () => gridView(desk, grid, tableText.cramCaption, (entry) => entryButton(desk, entry)),
    records: () => [
      [...HEADINGS, "cited", "source"],
      ...grid.flat().map((entry) => [...fields(entry), ...citedFields(entry)]),
    ],
  };
};

function bitesQuery(bar: Rectangle): Query {
  return query(
    (settings) => startAnalysis(bar.position, { ...settings, moves: true, outcomeOnly: true }),
    ({ status, moves = [] }) => {
      if (status !== "done") return;
      const winning = moves.filter(({ outcome }) => outcome === "P").map(({ move }) => move);
      const bitten = footprints(bar.position, winning);
      bar.bites = winning.map((move, index) => ({ move, ...bitten[index][0] }));
    },
  );
}

/** The bar in outline, all to one scale, with what each winning bite takes left pale. */
function barSketch({ rows, columns, bites = [] }: Rectangle, side: number): TemplateResult {
  return html`<svg class="sketch" aria-hidden="true"
    viewBox="${(columns - side) / 2} 0 ${side} ${rows}">
    <rect width=${columns} height=${rows} />
    ${bites.map(
      ({ row, column }) =>
        svg`<rect class="bite" x=${column} width=${columns - column} height=${rows - row} />`,
    )}
  </svg>`;
}

export const chompBars: Family = (desk) => {
  const grid = rectangles(desk, "chomp", "1-8", "1-13");
  const bars = smallestFirst(grid);
  const widest = Math.max(6, ...bars.map(({ columns }) => columns));
  const moves = (bar: Rectangle): string[] | undefined => bar.bites?.map(({ move }) => move);
  survey(
    desk,
    bars.flatMap((bar) => [valueQuery(bar), bitesQuery(bar)]),
  );
  const cell = (bar: Rectangle): unknown => {
    const names = moves(bar);
    return entryButton(desk, bar, {
      above: barSketch(bar, widest),
      after: html`<small class="bites">${names ? names.join(" ") || "\u2013" : "?"}</small>`,
      classes: names && names.length > 1 ? "several" : "",
      details: names && [tableText.bites(names)],
    });
  };
  return {
    view: () => gridView(desk, grid, tableText.chompCaption, cell),
    records: () => [
      [...HEADINGS, "winning_bites"],
      ...grid.flat().map((bar) => [...fields(bar), moves(bar)?.join(" ")]),
    ],
  };
};

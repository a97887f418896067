/** Cram boards and Chomp bars, by rows and columns. */

import { footprints } from "../../boards/scene.ts";
import { startAnalysis } from "../../engine/analysis.ts";
import { WordedError } from "../../text/failure.ts";
import { tableText } from "../../text/table.ts";
import { numberList } from "../attributes.ts";
import { citedCram } from "./cited.ts";
import { citedFields, fields, HEADINGS } from "./entry.ts";
import { type Cell, Grid, type GridPlan } from "./grid.ts";
import { type Query, query, valueQuery } from "./survey.ts";
import type { TableAttributes } from "./table.ts";

const LONGEST_SIDE = 32;
/** The most cells of a Cram board, and the most rows and columns of a bar, that are not hard. */
const EASY = { cram: 33, misereCram: 27, chomp: 21 };

function sides(
  attributes: TableAttributes,
  rows: string,
  columns: string,
): Pick<GridPlan, "rows" | "columns" | "corner"> {
  return {
    rows: numberList("rows", attributes.rows || rows, LONGEST_SIDE),
    columns: numberList("columns", attributes.columns || columns, LONGEST_SIDE),
    corner: ["\u00d7", () => tableText.corner],
  };
}

export function cramRectangles(attributes: TableAttributes): Grid {
  const { misere } = attributes;
  return new Grid({
    ...sides(attributes, "1-7", "1-12"),
    caption: () =>
      misere ? `${tableText.cramCaption} ${tableText.misere}` : tableText.cramCaption,
    entry(rows, columns) {
      const [shorter, longer] = [Math.min(rows, columns), Math.max(rows, columns)];
      return {
        position: `${misere ? "misere " : ""}cram ${rows}x${columns}`,
        isHard: shorter > 1 && rows * columns > (misere ? EASY.misereCram : EASY.cram),
        cited: misere ? undefined : citedCram(shorter, longer),
      };
    },
    // A board that is also in the table on its side is searched once, for both.
    queries: (cells) =>
      cells.flatMap((cell) => {
        const turned = cells.find(({ row, column }) => row === cell.column && column === cell.row);
        return turned && cell.row > cell.column ? [] : valueQuery(cell, turned ?? cell);
      }),
    headings: [...HEADINGS, "cited", "source"],
    fields: (cell) => [...fields(cell), ...citedFields(cell)],
  });
}

function bitesQuery(bar: Cell): Query {
  return query(
    (settings) => startAnalysis(bar.position, { ...settings, moves: true, outcomeOnly: true }),
    ({ status, moves = [] }) => {
      if (status !== "done") return;
      const winning = moves.filter(({ outcome }) => outcome === "P").map(({ move }) => move);
      const bitten = footprints(bar.position, winning);
      bar.bites = winning.map((move, index) => ({ move, ...bitten[index][0] }));
    },
    bar.isHard,
  );
}

export function chompBars(attributes: TableAttributes): Grid {
  if (attributes.misere) throw new WordedError(() => tableText.noMisere);
  return new Grid({
    ...sides(attributes, "1-8", "1-13"),
    caption: () => tableText.chompCaption,
    hasBites: true,
    entry: (rows, columns) => ({
      position: `chomp ${rows}x${columns}`,
      isHard: Math.min(rows, columns) > 4 && rows + columns > EASY.chomp,
    }),
    queries: (bars) => bars.flatMap((bar) => [valueQuery(bar), bitesQuery(bar)]),
    headings: [...HEADINGS, "winning_bites"],
    fields: (bar) => [...fields(bar), bar.bites?.map(({ move }) => move).join(" ")],
  });
}

export function biteNames({ bites }: Cell): string {
  return bites ? bites.map(({ move }) => move).join(" ") || "\u2013" : "?";
}

export function describeBites({ bites }: Cell): string[] {
  if (!bites) return [];
  const others = bites.map(({ move }) => move);
  const move = others.pop();
  if (!move) return [tableText.noBite];
  return [
    others.length ? tableText.bites({ others: others.join(", "), move }) : tableText.bite({ move }),
  ];
}

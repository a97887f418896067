/** Any figure as a still picture, from the attributes of its element. */

import type { Options } from "../api/types.ts";
import type { Still } from "../picture/layers.ts";
import { flagOf } from "../state/attributes.ts";
import { boardFigure } from "./board.ts";
import { exerciseFigure } from "./exercise.ts";
import { tableFigure } from "./table.ts";
import { treeFigure } from "./tree.ts";

export type Attributes = Record<string, string>;

/** Does the searching. What it gives draws at once, in the language of that moment. */
type Figure = (attributes: Attributes, options: Options) => Promise<() => Still>;

/** What a still board can show of the Why panel. A board refuses what its game does not have. */
const REASONS: Attributes[] = [{ values: "binary" }, { regions: "value" }];

/** A game's `values` are other than a board's. Its picture has only the labels that it asks for. */
const gameFigure: Figure = async ({ values = "", why, ...attributes }, options) => {
  const labels = values.split(/[\s,]+/).includes("moves") ? "moves" : "none";
  const board = { ...attributes, size: "figure", values: labels };
  for (const reason of flagOf(why) && values.trim() !== "none" ? REASONS : []) {
    const figure = await boardFigure({ ...board, ...reason }, options).catch(() => undefined);
    if (figure) return figure;
  }
  return boardFigure(board, options);
};

/** By the end of the element's name. */
export const FIGURES = {
  game: gameFigure,
  board: boardFigure,
  tree: treeFigure,
  table: tableFigure,
  puzzle: exerciseFigure,
} satisfies Record<string, Figure>;

export type FigureKind = keyof typeof FIGURES;

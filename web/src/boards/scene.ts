/** What the boards know of the rules. Every function here needs the engine to be ready. */

import { rules } from "../engine/index.ts";
import type { ScenePart as Part, Scene, Spot } from "../generated/bindings.js";
import type { Point } from "../picture/model.ts";
import type { Value } from "../text/messages.ts";

export type { Part, Scene, Spot };

/** A sentence as Rust names it. */
export interface Message {
  key: string;
  values: [hole: string, value: Value][];
}

/** One thing that pointing at a piece can mean. See `Meaning` in the solver's `picture/target.rs`. */
export interface Offer {
  kind: "move" | "pick" | "amount" | "refusal";
  /** The side of the piece on which it lies. */
  side: Point;
  /** The legal move that it plays, or that the picks make so far. */
  move: string | null;
  /** What that move takes or covers, or what a barred one would. */
  spots: Spot[];
  /** The prompt, or the reason for a refusal. */
  message: Message | null;
  /** The largest amount. */
  most: number;
}

/** A game as data, for editors. It fills the fields that it has, and the others are empty. */
export interface Contents {
  /** How many heaps or rows it has, and the most pieces in one. */
  rows: number;
  columns: number;
  sizes: number[];
  /** A `.` for each free cell and a `#` for each other, row by row from the top. */
  cells: string;
  /** A graph's vertices, and its edges as their indices. */
  names: string[];
  links: [from: number, to: number][];
  /** If its rows are games of their own, whose values add: each in notation. */
  terms: string[];
}

/** Throws a `NotationError` for bad text or an illegal move. */
export function sceneOf(start: string, moves: string[] = []): Scene {
  return rules.sceneOf(start, moves);
}

export function contentsOf(part: Pick<Part, "position">): Contents {
  return rules.contents(part.position);
}

/** What each move takes or covers, beginning with the piece at which it is made. */
export function footprints(position: string, moves: string[]): Spot[][] {
  return rules.footprints(position, moves);
}

/** What the last of some picks in one part can mean. There is always at least a refusal. */
export function offersAt(position: string, picks: Spot[]): Offer[] {
  const places = Uint32Array.from(picks.flatMap(({ row, column }) => [row, column]));
  return rules.offers(position, picks[0].part, places);
}

/** The legal moves that pointing at one spot can make. */
export function movesAt(position: string, spot: Spot): string[] {
  return offersAt(position, [spot]).flatMap(({ move }) => move ?? []);
}

/** Whether the spot is on a heap too large to point into, which takes a typed amount. */
export function isBundle({ position }: Scene, spot: Spot): boolean {
  return offersAt(position, [spot])[0].kind === "amount";
}

/** Whether two runs of pieces have one in common. */
export function overlap(a: Spot, b: Spot): boolean {
  const end = ({ column, length = 1 }: Spot): number => column + length;
  return a.part === b.part && a.row === b.row && a.column < end(b) && b.column < end(a);
}

export function splitMoves(list: string | null | undefined): string[] {
  return list ? rules.splitMoves(list) : [];
}

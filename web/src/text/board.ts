import type { BoardOptions } from "../boards/layout.ts";
import { count, number } from "./numbers.ts";

const PLACING = {
  dominoes: "Lay a domino on",
  cells: "Lay a domino on",
  dots: "Join",
  crosses: "Cross out",
};

/** What is written on and around a board, and said about it to a screen reader. */
export const boardText = {
  number,
  partOf: (rows: number, columns: number): string =>
    `part of ${number(rows)} \u00d7 ${number(columns)}`,
  someHeaps: (heaps: number): string => `part of ${number(heaps)} heaps`,
  role: "game board",
  keys: "Arrow keys choose a move and Enter plays it.",
  cramKeys: "Arrow keys move, Space turns the pair, Enter plays it.",
  pickKeys: "Arrow keys choose a place and Enter picks it.",
  take: (matches: number, heap: number): string =>
    `Take ${count(matches, "match", "matches")} from heap ${heap}`,
  bite: (move: string, squares: number): string =>
    `Bite ${move}, eating ${count(squares, "square")}`,
  place: (move: string, look: BoardOptions["look"] = "dominoes"): string =>
    `${PLACING[look]} ${move}`,
  remove: (name: string, above: number): string =>
    above ? `Take ${name} and the ${count(above, "element")} above it` : `Take ${name}`,
  heap: (heap: number, size: number): string => `Heap ${heap}: ${count(size, "match", "matches")}`,
  cell: (name: string, state: "free" | "covered" | "eaten" | "poisoned"): string =>
    `${name}: ${state}`,
  tapAgain: "Tap again to play.",
  amount: (heap: number): string => `Matches to take from heap ${heap}`,
  takeButton: "Take",
  typedMove: "Type a move",
  playButton: "Play",
  firstRow: "Rows in view",
  firstColumn: "Columns in view",
};

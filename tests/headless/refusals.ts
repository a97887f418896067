import { readFileSync } from "node:fs";

const expanded = (text) =>
  text === '""' ? "" : text.replace(/⟨(\d+)\*(.*?)⟩/g, (_, times, part) => part.repeat(times));

/** An example of each kind of notation error. With a move, it is the move that is refused. */
export const REFUSED = readFileSync("tests/data/error_kinds.tsv", "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([kind, position, move]) => ({ kind, position: expanded(position), move }));

/** Clues that make no puzzle. */
export const BAD_CLUES = [
  "r?/..",
  "r./.",
  "r........",
  "../..",
  "r",
  "..../.r../....",
  "r..r/....",
];

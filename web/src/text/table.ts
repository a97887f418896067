import { count, number } from "./numbers.ts";

/** The words of `<nimlab-table>`. */
export const tableText = {
  download: "Download CSV",
  close: "Close",
  opened: "The opened position",

  standing: {
    search: "computed here",
    book: "computed earlier, from nimlab's book",
    theorem: "follows from a theorem",
    cited: "only cited",
    unknown: "not known",
  },
  value: (grundy: number): string => `value ${grundy}`,
  wins: { N: "the player to move wins", P: "the player to move loses" },
  source:
    "Results of Schneider, Lemoine and Viennot, Uiterwijk, Plick and Beling, as collected at " +
    "github.com/beling/impartial-games and by MCGS",
  citing: (source: string): string => `Cited, and not checked by nimlab. ${source}.`,

  corner: "rows by columns",
  cramCaption: "Grundy values of Cram rectangles. On a board of value 0 the second player wins.",
  chompCaption:
    "Grundy values of Chomp bars, with the winning first bites. What a bite takes is drawn pale.",
  bites: (moves: string[]): string =>
    moves.length ? `winning bite ${moves.join(" or ")}` : "no winning bite",

  rowCaption: (length: number, width: number): string =>
    `Grundy values of one row of n cells, for n up to ${number(length)}, written ${width} to a line.`,
  period: (period: number, from: number): string =>
    `From n = ${from} on they repeat every ${period}. Those that break the pattern are ringed.`,
  exception: "breaks the pattern",
  lineWidth: "Values to a line",

  cells: (size: number): string => count(size, "cell"),
  regions: (shown: number, all: number): string =>
    `${shown < all ? `${shown} of the` : "All"} ${all} regions. Under each stand its Grundy value ` +
    "and its label: the numbers of moves with which play in it can end.",
  filters: { value: "Value", label: "Label" },
  label: (label: string): string => `label ${label}`,
  any: "any",

  topRow: "Top row a",
  show: "Show",
  working: (a: number): string =>
    `The list for ${number(a)} rests on those for all shorter top rows, which come first.`,
  finite: (a: number, total: number, last: string): string =>
    `With a top row of ${number(a)} there ${total === 1 ? "is" : "are"} ${count(total, "P-position")}. ` +
    `The list ends at ${last}, where b = c: from any longer middle row, one bite leads there.`,
  periodic: (a: number, from: number, cycle: number[]): string =>
    `With a top row of ${number(a)} the P-positions never end. From b = ${number(from)} on, c \u2212 b ` +
    (cycle.length > 1
      ? `has period ${cycle.length}: ${cycle.join(", ")}.`
      : `is always ${cycle[0]}.`) +
    " This is proved, since the recurrence returns to an earlier state.",
  threeRowCaption: "P-positions (a, b, c) of three-row Chomp, top row first",
  difference: "c \u2212 b",
  plot: (from: number, to: number): string => `Plot of c \u2212 b for b from ${from} to ${to}`,
  closeUp: "The repeating part, enlarged",
  repeating: "repeats for ever",
  pages: {
    first: "Start",
    previous: "Earlier",
    next: "Later",
    cycle: "Where it repeats",
    end: "End",
  },
};

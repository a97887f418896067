import { section } from "./messages.ts";

/** The words of `<nimlab-table>`. */
export const tableText = section("table", {
  download: "Download CSV",
  downloadPartial: "Download CSV (incomplete)",
  close: "Close",
  opened: "The opened position",
  noMisere: "Chomp is mis\u00e8re already, so this table does not take the attribute misere.",

  search: "computed here",
  book: "computed earlier, from nimlab's book",
  theorem: "follows from a theorem",
  cited: "only cited",
  unknown: "not known",
  value: "value {{value}}",
  N: "the player to move wins",
  P: "the player to move loses",
  source:
    "Results of Schneider, Lemoine and Viennot, Uiterwijk, Plick and Beling, as collected at github.com/beling/impartial-games and by MCGS",
  citing: "Cited, and not checked by nimlab. {{source}}.",
  misere: "The play is mis\u00e8re: whoever moves last loses.",

  corner: "rows by columns",
  cramCaption: "Grundy values of Cram rectangles. On a board of value 0 the second player wins.",
  chompCaption:
    "Grundy values of Chomp bars, with the winning first bites. What a bite takes is drawn pale.",
  bite: "winning bite {{move}}",
  bites: "winning bite {{others}} or {{move}}",
  noBite: "no winning bite",

  rowCaption:
    "Grundy values of one row of n cells, for n up to {{length}}, written {{width}} to a line.",
  period:
    "From n = {{from}} on they repeat every {{period}}. Those that break the pattern are ringed.",
  exception: "breaks the pattern",
  lineWidth: "Values to a line",

  cells_one: "{{count}} cell",
  cells_other: "{{count}} cells",
  allRegions_one: "The one region.",
  allRegions_other: "All {{count}} regions.",
  someRegions_one: "{{shown}} of {{count}} region.",
  someRegions_other: "{{shown}} of the {{count}} regions.",
  underRegions:
    "Under each stand its Grundy value and its label: the numbers of moves with which play in it can end.",
  region: "Region",
  valueFilter: "Value",
  labelFilter: "Label",
  label: "label {{label}}",
  any: "any",

  topRow: "Top row a",
  show: "Show",
  working: "The list for {{a}} rests on those for all shorter top rows, which come first.",
  finite_one: "With a top row of {{a}} there is {{count}} P-position.",
  finite_other: "With a top row of {{a}} there are {{count}} P-positions.",
  ends: "The list ends at {{last}}, where b = c: from any longer middle row, one bite leads there.",
  endless: "With a top row of {{a}} the P-positions never end.",
  constant: "From b = {{from}} on, c \u2212 b is always {{difference}}.",
  periodic: "From b = {{from}} on, c \u2212 b has period {{period}}: {{cycle}}.",
  recurs: "This is proved, since the recurrence returns to an earlier state.",
  threeRowCaption: "P-positions (a, b, c) of three-row Chomp, top row first: computed here.",
  plot: "Plot of c \u2212 b for b from {{from}} to {{to}}",
  closeUp: "The repeating part, enlarged",
  repeating: "repeats for ever",
  firstPage: "Start",
  previousPage: "Earlier",
  nextPage: "Later",
  cyclePage: "Where it repeats",
  lastPage: "End",
});

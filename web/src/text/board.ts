import { section } from "./messages.ts";

/** What is written on and around a board, and said about it to a screen reader. */
export const boardText = section("board", {
  partOf: "part of {{rows}} \u00d7 {{columns}}",
  someHeaps_one: "part of {{count}} heap",
  someHeaps_other: "part of {{count}} heaps",
  role: "game board",
  keys: "Arrow keys choose a move and Enter plays it.",
  pickKeys: "Arrow keys choose a place and Enter picks it.",

  // An order is a game's own words for a move, such as "Take 2 matches from heap 1".
  play: "Play {{move}}",
  inPart: "Game {{part}}: {{order}}",
  aimed: "{{order}}.",
  winning: "{{order}}: a winning move, to value 0.",
  losing: "{{order}}: not a winning move.",
  losingTo: "{{order}}: not a winning move, to value {{value}}.",
  tapAgain: "Tap again to play.",
  barred: "{{move}} is barred for this turn: it mirrors the move just played.",
  closed: "No move can be made just now.",
  over: "The game is over.",

  typedMove: "Type a move",
  playButton: "Play",
  playPicked: "Play {{move}}",
  putBack: "Cancel",
  firstRow: "Rows in view",
  firstColumn: "Columns in view",

  paintEntry: 'paint: "{{entry}}" is not a colour and its pieces, as in "red: a1 b2".',
  labelsEntry: 'labels: "{{entry}}" is not a piece and its text, as in "a1: X".',
  noColour: 'paint: there is no colour "{{colour}}". The colours are {{choices}}.',
  noPiece: '{{attribute}}: this position has no piece "{{piece}}".',
  noPart: '{{attribute}}: in a sum, "{{piece}}" needs the number of its part, as in 1:{{piece}}.',
  longLabel: 'labels: the text for "{{piece}}" is past the limit of {{most}} characters.',
  tooMany: "{{attribute}}: the list is past the limit of {{most}} pieces.",
  entangled:
    "{{attribute}}: under mis\u00e8re play or the no-mirror rule, the values of parts do not add.",
  noRegions: "regions: only a board of Cram has regions.",
  noTerms: 'values: "binary" needs heaps, or a sum of games.',
  notForClues: "A grid of clues takes no {{attribute}}.",

  xor: "XOR",
  odd: "odd",
  partName: "game {{part}}",

  redHalf: "R",
  blueHalf: "B",
  badClue: 'A clue is r, b or a dot, but row {{row}} has "{{character}}".',
  raggedClues:
    "The rows of clues differ in length: row {{row}} has {{length}}, and row 1 has {{first}}.",
  clueSize: "A grid of clues has from 1 to {{most}} rows and columns.",
});

import { section } from "./messages.ts";

/** The words of the game tree. `P` and `N` are the author's words for the two outcomes. */
export const treeText = section("tree", {
  title: "Game tree of {{position}}",
  titleOfSeveral: "Game trees of {{positions}}",
  closeUpOf: "Close-up of {{position}} and its options",
  more_one: "{{count}} more",
  more_other: "{{count}} more",
  "max-nodes": "The tree is too large to show at once. Open any position to see further.",
  limit: "The tree is cut off at {{nodes}} positions or {{edges}} edges. Close some to see others.",
  cutOff: "The tree is too large to show in full, and is cut off.",
  spokenNimber: "nimber {{value}}",
  unlabelled: "no label yet",
  start: "Start",
  current: "Current position",
  after: "After {{moves}}",
  orOthers_one: "{{move}} or {{count}} other move",
  orOthers_other: "{{move}} or {{count}} other moves",
  twins: "This node also stands for its twins: other positions that are the same game.",
  playTo: "Play to here",
  open: "Show moves",
  close: "Hide moves",
  closeUp: "Close-up",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  expand: "Whole window",
  shrink: "Back to the page",
  options: "Options",
  legend: "{{P}}: the player to move loses. {{N}}: that player wins, by a bold green move.",
  legendOfNumbers: "At 0 the player to move loses. Bold green moves lead there, and win.",
  legendOfTwins:
    "\u00d7{{times}}: that many moves lead to twins, which are the same game and share a node.",
  legendOfMarks:
    "A filled mark is {{P}}: the player to move loses. A ring is {{N}}: that player wins.",

  // The menus and their choices.
  mode: "View",
  merge: "Merge",
  depth: "Depth",
  direction: "Direction",
  look: "Boards",
  values: "Labels",
  explore: "All moves",
  strategy: "Winning strategy",
  steps: "Step by step",
  practice: "Practice",
  none: "None",
  symmetry: "By symmetry",
  shape: "By shape",
  down: "Down",
  right: "Across",
  dominoes: "Dominoes",
  dots: "Dots",
  crosses: "Crosses",
  cells: "Free cells",
  nimber: "Nimbers",
  number: "Numbers in the boards",
  outcome: "P and N",
  all: "All",

  // For the author.
  noGame: "No <nimlab-game> has the id \u201c{{id}}\u201d.",
  badMove:
    "In branches, \u201c{{move}}\u201d cannot be played in the line \u201c{{line}}\u201d. {{cause}}",
  noSuchTree:
    "In branches, the line \u201c{{line}}\u201d is for tree {{tree}}, and there is no such tree.",
  longBranches: "The attribute branches can have at most {{most}} characters.",
  badRoot: "The tree of \u201c{{position}}\u201d cannot be drawn. {{cause}}",
  manyRoots: "At most {{most}} trees can stand side by side.",

  // Why a node has its value.
  ended: "No move is left, so the player to move has lost: {{label}}.",
  endedMisere: "No move is left. In mis\u00e8re play the player to move has then won: {{label}}.",
  mexOfOne:
    "The one option has the nimber {{values}}. The first gap is at {{gap}}, so this is \u2217{{gap}} and {{word}}.",
  mex: "The options have the nimbers {{values}}. The first gap is at {{gap}}, so this is \u2217{{gap}} and {{word}}.",
  mexOfMany:
    "The options have all the nimbers from 0 to {{last}}. The first gap is at {{gap}}, so this is \u2217{{gap}} and {{word}}.",
  someWins: "The move {{move}} leads to {{P}}, so this is {{N}}.",
  allLose: "Every move leads to {{N}}, so this is {{P}}.",
  gap: "gap",
  tooMany_one: "There is {{count}} move, too many to list.",
  tooMany_other: "There are {{count}} moves, too many to list.",
  pending: "The values of the options are not all known yet.",

  // Labelling from the leaves up.
  given: "The tree is cut off here, so this label is given.",
  nothingToLabel:
    "No position has all its options in this tree. Try a smaller game, or more depth.",
  begin:
    "Labels flow from the leaves up: a position gets its label once all its options have theirs.",
  beginCutOff:
    "A position gets its label once all its options have theirs. Where the tree is cut off, labels are given.",
  progress: "{{done}} of {{total}} labelled",
  back: "Back",
  next: "Next",
  finish: "Label all",
  again: "Start again",
  askOutcome: "Who wins the marked position?",
  askNimber: "Nimber of the marked position",
  check: "Check",
  erase: "Erase the last digit",
  optionsFirst: "Label the options of this position first.",
  resume: "Go to the next one",
  correct: "Right.",
  wrong: "Not {{answer}}.",
  taken:
    "The move {{move}} leads to {{value}}, and a position never has the nimber of one of its options.",
  notLeast: "No option has that nimber, but a smaller one is missing too.",
  flawless: "The whole tree is labelled, without a slip.",
  finished_one: "The whole tree is labelled, with {{count}} slip.",
  finished_other: "The whole tree is labelled, with {{count}} slips.",
});

import { count, number } from "./numbers.ts";

const list = (items: (string | number)[]): string => items.join(", ");

/** The words of the game tree. `P` and `N` are the author's words for the two outcomes. */
export const treeText = {
  title: (position: string): string => `Game tree of ${position}`,
  noGame: (id: string): string => `No <nimlab-game> has the id \u201c${id}\u201d.`,
  more: (moves: number): string => `${number(moves)} more`,
  capped: "The tree is too large to show at once. Open any position to see further.",
  nimber: (value: number): string => `\u2217${value}`,
  times: (moves: number): string => `\u00d7${moves}`,
  spokenNimber: (value: number): string => `nimber ${value}`,
  unlabelled: "no label yet",
  root: (played: string[]): string => (played.length ? "Current position" : "Start"),
  after: (moves: string[]): string => `After ${list(moves)}`,
  reachedBy: ([move, ...others]: string[]): string =>
    others.length ? `${move} or ${count(others.length, "other move")}` : move,
  playTo: "Play to here",
  open: "Show moves",
  close: "Hide moves",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  options: "Options",
  legend: (P: string, N: string): string =>
    `${P}: the player to move loses. ${N}: that player wins, by a bold green move.`,
  settings: {
    mode: "View",
    merge: "Merge",
    depth: "Depth",
    direction: "Direction",
    look: "Cram",
    values: "Labels",
  },
  choices: {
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
    cells: "Free cells",
    nimber: "Nimbers",
    outcome: "P and N",
    all: "All",
  } as Record<string, string | undefined>,

  // Why a node has its value.
  ended: (label: string): string => `No move is left, so the player to move has lost: ${label}.`,
  endedMisere: (label: string): string =>
    `No move is left. In mis\u00e8re play the player to move has then won: ${label}.`,
  mex: (values: number[], gap: number, word: string): string =>
    `${values.length > 1 ? "The options have the nimbers" : "The one option has the nimber"} ${list(values)}. ` +
    `The first gap is at ${gap}, so this is ${treeText.nimber(gap)} and ${word}.`,
  someWins: (move: string, P: string, N: string): string =>
    `The move ${move} leads to ${P}, so this is ${N}.`,
  allLose: (P: string, N: string): string => `Every move leads to ${N}, so this is ${P}.`,
  gap: "gap",
  tooMany: (moves: number): string => `There are ${count(moves, "move")}, too many to list.`,
  pending: "The values of the options are not all known yet.",

  // Labelling from the leaves up.
  given: "The tree is cut off here, so this label is given.",
  nothingToLabel:
    "No position has all its options in this tree. Try a smaller game, or more depth.",
  begin:
    "Labels flow from the leaves up: a position gets its label once all its options have theirs.",
  progress: (done: number, total: number): string => `${done} of ${total} labelled`,
  back: "Back",
  next: "Next",
  finish: "Label all",
  again: "Start again",
  askOutcome: "Who wins the marked position?",
  askNimber: "Nimber of the marked position",
  check: "Check",
  optionsFirst: "Label the options of this position first.",
  right: "Right.",
  wrong: (answer: string): string => `Not ${answer}.`,
  taken: (move: string, value: number): string =>
    `The move ${move} leads to ${value}, and a position never has the nimber of one of its options.`,
  notLeast: "No option has that nimber, but a smaller one is missing too.",
  finished: (slips: number): string =>
    `The whole tree is labelled, ${slips ? `with ${count(slips, "slip")}` : "without a slip"}.`,
};

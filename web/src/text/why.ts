import { section } from "./messages.ts";

/** The words of the reasons behind a value. Those of one game are in its own section. */
export const whyText = section("why", {
  allLose: "This position is {{P}}: every move leads to {{N}}, where the other player can win.",
  someWin: "This position is {{N}}: some move leads to {{P}}, where the other player loses.",
  winning_one: "The winning move:",
  winning_other: "The {{count}} winning moves:",
  winningSoFar_one: "The winning move found so far:",
  winningSoFar_other: "The {{count}} winning moves found so far:",
  others_one: "{{count}} more",
  others_other: "{{count}} more",
  over: "No move is left.",
  entangled:
    "Under this rule the values of separate parts do not add, so the position is searched whole.",
  mex: "Its moves lead to positions of nimber {{values}}. The least number that is missing, {{value}}, is its own nimber.",

  point: "Point at a move on the board to see its answer.",
  answer: "The answer to {{move}} is {{answer}}, which wins.",
  unanswerable: "{{move}} wins: no answer to it does.",
  lastMove: "{{move}} is the last move, and so loses.",
  unanswered: "No answer to {{move}} is known yet.",
  repliesNow: "Every move has an answer that leaves {{P}} again:",
  repliesAfter: "After {{move}}, every reply has an answer that leaves {{P}} again:",
  noReply: "After {{move}}, the other player has no move.",
  reply: "The move {{move}}",
  itsAnswer: "Its answer, {{answer}}",

  heap: "Heap {{heap}}",
  heapOf: "Heap {{heap}}, of {{size}}",
  heaps:
    "Each heap plays like a Nim heap as large as its nimber. So the nimbers add by XOR: in binary, without carrying.",
  misereHeaps:
    "In mis\u00e8re play the values of heaps do not add, so the position is searched whole.",
  heapOptions: "From a heap of {{size}}, one move can leave these, each above its nimber:",
  missing: "The least number that is missing, {{value}}, is the heap's own nimber.",
  period:
    "From a heap of {{start}} on, the nimbers have period {{length}}. That is proved: they repeat for so long that each later mex is taken over the same numbers as one period before.",
  like: "So a heap of {{at}} is worth as much as one of {{like}}.",
  part: "Part {{part}}",
  parts:
    "Each part plays like a Nim heap as large as its nimber. So the nimbers add by XOR: in binary, without carrying.",
  inBinary: "In binary",
  xor: "XOR",
  odd: "odd",
  even: "Every column has an even number of ones. Any move makes some column odd.",
  correct: "The move {{move}} turns the {{from}} into {{to}}, which makes every column even.",

  regions: "Regions",
  nimber: "Nimber",
  label: "Label",
  labelNote: "A label lists the numbers of moves with which play in the region can end.",
  cancel: "Similar: they cancel.",
  cancelButOne: "Similar: all but one cancel.",
  similar:
    "Two similar regions cancel, since each move in one has an answer in the other that keeps them similar.",
  correctRegion:
    "The move {{move}} takes its region from the nimber {{from}} to {{to}}, which brings the XOR to 0.",
  balancedRegions: "Any move changes the nimber of one region, and so leaves an XOR other than 0.",

  theft: "Strategy stealing.",
  theftRule:
    "Either {{top}} wins, or it has a winning reply, which the first player could have played at once. So the first player wins, though this proof names no move.",
  topWins:
    "Here {{top}} wins, so {{reply}} and every other reply lose, and nothing need be stolen.",
  stolen: "Here {{top}} loses to {{reply}}. So {{reply}} wins as a first move.",
  suppose: "No winning move is known here yet. Suppose that the winning reply were {{reply}}.",
  twoMoves: "First {{top}}, then the reply {{reply}}",
  oneMove: "{{reply}} at once leaves the same",

  follow: "The move {{move}} does this.",
  balanced: "That is so now, and the player to move loses.",
});

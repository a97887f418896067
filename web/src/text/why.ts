import type { Stage, Strategy } from "../generated/bindings.js";

/** The words of the reasons behind a value, of named strategies, and of the review. */
export const whyText = {
  title: "Why?",
  allLose: (P: string, N: string): string =>
    `This position is ${P}: every move leads to ${N}, where the other player can win.`,
  someWin: (P: string, N: string): string =>
    `This position is ${N}: some move leads to ${P}, where the other player loses.`,
  winning: (count: number, all: boolean): string =>
    `${count === 1 ? "The winning move" : `The ${count} winning moves`}${all ? "" : " found so far"}:`,
  over: "No move is left.",
  entangled:
    "Under this rule the values of separate parts do not add, so the position is searched whole.",

  // Binary columns.
  heap: (number: number): string => `Heap ${number}`,
  part: (number: number): string => `Part ${number}`,
  region: (index: number): string =>
    String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26)),
  inBinary: "In binary",
  others: (count: number): string => `${count} more`,
  becomes: (binary: string, value: number): string => `\u2192 ${binary} = ${value}`,
  xor: "XOR",
  odd: "odd",
  even: "Every column has an even number of ones. Any move makes some column odd.",
  correct: (move: string, name: string, from: number, to: number): string =>
    `The move ${move} takes ${name.toLowerCase()} from ${from} to ${to}, which makes every column even.`,
  stages: {
    normal: "Write the heaps in binary, and count the ones in each column.",
    "as-usual":
      "In mis\u00e8re play, keep the columns even as usual while two or more heaps exceed 1.",
    switch:
      "One heap alone exceeds 1, so the strategy changes now: leave an odd number of single matches.",
    singles:
      "Only single matches are left. Whoever faces an odd number of them must take the last.",
  } satisfies Record<Stage, string>,
  leaveOdd: (move: string): string => `The move ${move} leaves an odd number.`,
  parts:
    "Each part plays like a Nim heap as large as its nimber. So the nimbers add by XOR: in binary, without carrying.",

  // Regions.
  oneRegion: "The free cells form one region.",
  regions: "The board has fallen into regions, whose nimbers add by XOR.",
  regionColumns: ["Region", "Who wins", "Nimber", "Label", "Similar to"],
  lengths: (lengths: number[]): string =>
    `[${lengths.length > 5 ? `${lengths[0]}/\u2026/${lengths.at(-1)}` : lengths.join("/")}]`,
  lengthsNote: "A label lists the numbers of moves with which play in the region can end.",
  total: (values: (number | string)[], total: number | string): string =>
    `${values.join(" \u2295 ")} = ${total}`,
  similar: "Similar regions cancel: each move in one has an answer in the other.",
  settled: (P: string): string =>
    `Only similar pairs and ${P} regions are left, so whoever left them wins.`,
  point: "Point at a move on the board to see its answer.",
  answer: (move: string, answer: string): string => `The answer to ${move} is ${answer}.`,

  // Strategy stealing.
  theft: "Strategy stealing",
  top: (chomp: boolean): string => (chomp ? "the corner square" : "the greatest element"),
  theftRule: (top: string): string =>
    `Every move takes ${top}. Either taking it alone wins, or that has a winning reply, which the first player ` +
    "could have played at once. So the first player wins, though this proof names no move.",
  topWins: (top: string, reply: string): string =>
    `Here taking ${top} wins, so ${reply} and every other reply lose, and nothing need be stolen.`,
  stolen: (top: string, reply: string): string =>
    `Here taking ${top} loses to ${reply}. So ${reply} wins as a first move.`,
  suppose: (reply: string): string =>
    `No winning move is known here yet. Suppose that the winning reply were ${reply}.`,
  twoMoves: (top: string, reply: string): string => `First ${top}, then the reply ${reply}`,
  oneMove: (reply: string): string => `${reply} at once leaves the same`,

  // Named strategies.
  strategies: {
    "half-turn": {
      name: "Half-turn replies",
      rule: "Keep the board the same under a half-turn. Then every move can be answered by its image.",
      opening: "It takes the centre, and will answer each move with its half-turn image.",
      answer: "That is the half-turn image of your move.",
    },
    "equal-arms": {
      name: "Equal arms",
      rule: "Leave an L with equal arms. Then every bite from one arm can be copied on the other.",
      opening: "It bites diagonally next to the poison, which leaves two equal arms.",
      answer: "It makes the two arms equal.",
    },
    staircase: {
      name: "The two-row staircase",
      rule: "Keep the row with the poison one square longer than the other. Every bite spoils that step, and one more restores it.",
      opening: "It makes the row with the poison one square longer than the other.",
      answer: "It leaves the row with the poison one square longer than the other.",
    },
  } satisfies Record<Strategy, Record<string, string>>,
  follow: (move: string): string => `The move ${move} does this.`,
  balanced: "That is so now, and the player to move loses.",
  opponent: (name: string): string => `Computer: ${name.toLowerCase()}`,
  noStrategy: "Its strategy does not work from here, so it searched for a move.",

  // After the game.
  review: "Review",
  slip: (player: string, number: number, move: string, better: string | undefined): string =>
    `${player} threw the win away with move ${number}, ${move}${better ? `; ${better} would have won` : ""}.`,
  slips: "The win changed hands at:",
  noSlip: (loser: string): string =>
    `${loser} never had a winning move. The game was lost from the start, and the winner made no mistake.`,
  lostSince: (loser: string, number: number): string =>
    `${loser} had no winning move from move ${number} on. What came before is not known yet.`,
  played: (move: string): string => `Played: ${move}`,
  better: (move: string): string => `Winning: ${move}`,
  goBack: "Try again from there",
};

/** The words of the playground's Lab and Practice views. */
export const labText = {
  families: "Families of positions",
  cram: {
    name: "Cram boards",
    lead: "Half-turn replies decide who wins on every board with an even side. Where both sides are odd no general rule is known, and each has to be searched.",
  },
  "cram-row": {
    name: "One row",
    lead: "A domino cuts a row into two shorter rows, so each value follows from those before it. Slide the width of the lines to see the pattern come and go.",
  },
  regions: {
    name: "Small regions",
    lead: "Late in a game of Cram the board falls into small regions. Their values add by XOR, so knowing these shapes is knowing the endgame.",
  },
  chomp: {
    name: "Chomp bars",
    lead: "The first player wins every bar but the lone poisoned square, yet the proof names no move. Most bars have just one winning bite. Those with two are framed.",
  },
  "three-row": {
    name: "Three-row Chomp",
    lead: "Fix the top row, and the P-positions either stop or settle into a repeating pattern. Try 4 and 5, then 120, 402 and 6541.",
  },
  choose: "Choose any entry to play it.",
};

export const practiceText = {
  kinds: "Kinds of puzzle",
  kind: {
    move: "Winning move",
    which: "Which are P?",
    nimber: "Nimber",
    win: "Beat the computer",
    shortest: "Shortest game",
    rebuild: "Rebuild",
  },
  levels: "Level",
  level: ["Easy", "Medium", "Hard"],
  number: (seed: number): string => `Puzzle ${seed}`,
  solved: (count: number): string => `${count} solved`,
  next: "Next",
  dealing: "Dealing\u2026",
};

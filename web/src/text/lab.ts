import { section } from "./messages.ts";

/** The words of the playground's Lab. */
export const labText = section("lab", {
  families: "Families of positions",
  "name-cram": "Cram boards",
  "lead-cram":
    "Half-turn replies decide who wins on every board with an even side. Where both sides are odd no general rule is known, and each has to be searched.",
  rule: "Rule of play",
  normal: "Normal play",
  misere: "Misère play",
  "lead-misere":
    "When the last move loses, half-turn replies no longer win and the values of regions no longer add. No general rule is known, so each board has to be searched whole.",
  "name-cram-row": "One row",
  "lead-cram-row":
    "A domino cuts a row into two shorter rows, so each value follows from those before it. Slide the width of the lines to see the pattern come and go.",
  "name-regions": "Small regions",
  "lead-regions":
    "Late in a game of Cram the board falls into small regions. Their values add by XOR, so knowing these shapes is knowing the endgame.",
  "name-chomp": "Chomp bars",
  "lead-chomp":
    "The first player wins every bar but the lone poisoned square, yet the proof names no move. Most bars have just one winning bite. Those with two are framed.",
  "name-three-row": "Three-row Chomp",
  "lead-three-row":
    "Fix the top row, and the P-positions either stop or settle into a repeating pattern. Try 4 and 5, then 120, 402 and 6541.",
  "name-pattern": "Your pattern",
  "lead-pattern":
    "Write any position with a hole such as {n} or {2n+1}, or with both {n} and {m}. A pattern that you see is only evidence, until a theorem makes it a proof.",
  pattern: "Pattern",
  show: "Show",
  choose: "Choose any entry to play it.",
});

/** The words of the playground's Practice. */
export const practiceText = section("practice", {
  kinds: "Kinds of puzzle",
  "kind-move": "Winning move",
  "kind-all-moves": "All moves",
  "kind-which": "Which are P?",
  "kind-nimber": "Nimber",
  "kind-win": "Beat the computer",
  "kind-shortest": "Shortest game",
  "kind-rebuild": "Rebuild",
  levels: "Level",
  "level-1": "Easy",
  "level-2": "Medium",
  "level-3": "Hard",
  game: "Game",
  mixed: "Mixed games",
  number: "Puzzle {{number}}",
  isSolved: "Solved",
  solved: "{{count}} solved",
  notKept: "This browser does not keep what you solve.",
  previous: "Previous",
  next: "Next",
});

import { section } from "../messages.ts";

section("wythoff", {
  name: "Wythoff",
  move: "Move the queen left, down, or diagonally towards the corner.",
  advice:
    "Work back from the corner: a square is safe to leave if no queen's move joins it to another.",
  go: "Move the queen to ({{first}}, {{second}})",
  queen: "The queen stands on ({{first}}, {{second}}).",
  aside: "The queen cannot reach ({{first}}, {{second}}) in one move.",
  amountFirst: "Squares to move left",
  amountSecond: "Squares to move down",
  amountBoth: "Squares to move diagonally",
  golden:
    "For each difference k of the two numbers, one pair is lost for the player to move. Its smaller number is k times the golden ratio 1.618\u2026, rounded down.",
  misere: "In mis\u00e8re play, (2, 2) and (0, 1) take the place of (0, 0) and (1, 2).",
  isPair: "Here k is {{k}}, which gives {{low}}: this is that pair.",
  isNoPair: "Here k is {{k}}, which gives {{low}}: this is not that pair.",
  tinted: "Those squares are tinted. Whoever moves the queen onto one wins.",
});

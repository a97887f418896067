import { english, say, section } from "./messages.ts";

/** Each named strategy has these five messages, and the name that its game gives it. */
type Aspect = "name" | "opponent" | "rule" | "opening" | "answer";

section("strategy", {
  "half-turn-name": "Half-turn replies.",
  "half-turn-opponent": "Computer: half-turn replies",
  "half-turn-rule":
    "Keep the board the same under a half-turn. Then every move can be answered by its image.",
  "half-turn-opening": "It takes the centre, and will answer each move with its half-turn image.",
  "half-turn-answer": "That is the half-turn image of your move.",
  "equal-arms-name": "Equal arms.",
  "equal-arms-opponent": "Computer: equal arms",
  "equal-arms-rule":
    "Leave an L with equal arms. Then every bite from one arm can be copied on the other.",
  "equal-arms-opening": "It bites diagonally next to the poison, which leaves two equal arms.",
  "equal-arms-answer": "It makes the two arms equal.",
  "staircase-name": "The two-row staircase.",
  "staircase-opponent": "Computer: the two-row staircase",
  "staircase-rule":
    "Keep the row with the poison one square longer than the other. Every bite spoils that step, and one more restores it.",
  "staircase-opening": "It makes the row with the poison one square longer than the other.",
  "staircase-answer": "It leaves the row with the poison one square longer than the other.",
});

export const STRATEGIES = [...english.keys()].flatMap(
  (id) => /^strategy\.(.*)-name$/.exec(id)?.[1] ?? [],
);

export function strategyWords(strategy: string, aspect: Aspect): string {
  return say(`strategy.${strategy}-${aspect}`);
}

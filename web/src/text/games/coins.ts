import { section } from "../messages.ts";

section("coins", {
  name: "Coin turning",
  move: "Turn coins, the rightmost of them from heads to tails.",
  advice: "Give each head the value that it would have alone, and leave values whose XOR is 0.",
  turtles: "Turning Turtles: turn one coin or two",
  "mock-turtles": "Mock Turtles: turn up to three coins",
  ruler: "Ruler: turn any run of coins",
  coin: "Coin {{coin}}",
  showsHeads: "Coin {{coin}} shows heads.",
  showsTails: "Coin {{coin}} shows tails.",
  beginWithHeads:
    "Coin {{coin}} shows tails. Begin with the rightmost coin to turn, which shows heads.",
  onlyLeft: "The other coins of this move come before coin {{coin}}.",
  pickAnother: "Choose an earlier coin to turn as well, or play the move as it is.",
  pickEnd: "Choose the coin at which the run begins, or turn this one alone.",
  turnOne: "Turn coin {{coin}}",
  turnSeveral: "Turn coins {{coins}}",
  turnRun: "Turn coins {{first}} to {{last}}",
  heads: "The row's nimber is the XOR of those that its heads would have alone.",
  turtlesWorth: "A head is worth its own number, so this game is Nim.",
  mockWorth:
    "From the left, heads are worth 1, 2, 4, 7, 8, \u2026: the numbers with an odd count of ones in binary.",
  rulerWorth: "A head is worth the highest power of 2 that divides its number.",
});

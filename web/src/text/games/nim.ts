import { section } from "../messages.ts";

section("nim", {
  name: "Nim",
  advice: "Write the heaps in binary, and leave an even number of ones in every column.",
  misereAdvice: "Play as in ordinary Nim, until you can leave an odd number of single matches.",
  move: "Take any number of matches from one row.",
  youPlayed: "You took {{second}} from heap {{first}}.",
  computerPlayed: "The computer took {{second}} from heap {{first}}.",
  playerPlayed: "{{player}} took {{second}} from heap {{first}}.",
  asPoset: "Each heap is a chain. To take a match is to take its element, and all above it.",
  take_one: "Take {{count}} match from heap {{heap}}",
  take_other: "Take {{count}} matches from heap {{heap}}",
  heap_one: "Heap {{heap}} has {{count}} match.",
  heap_other: "Heap {{heap}} has {{count}} matches.",
  amountButton: "Take",
  amount: "Matches to take from heap {{heap}}",
  columns: "Write the heaps in binary, and count the ones in each column.",
  asUsual: "In mis\u00e8re play, keep the columns even as usual while two or more heaps exceed 1.",
  switch:
    "One heap alone exceeds 1, so the strategy changes now: leave an odd number of single matches.",
  singles: "Only single matches are left. Whoever faces an odd number of them must take the last.",
  leaveOdd: "The move {{move}} leaves an odd number.",
});

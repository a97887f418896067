import { section } from "../messages.ts";

section("octal", {
  name: "Octal games",
  move: "Take neighbouring matches from one heap. Digit k of the code says what taking k may leave of it: 1 for nothing, 2 for one heap and 4 for two, added up.",
  advice: "Work out each heap's nimber from those of smaller heaps, and bring their XOR to 0.",
  code: "Code {{code}}",
  take_one: "Take {{count}} match from heap {{heap}}, leaving {{left}} and {{right}}",
  take_other: "Take {{count}} matches from heap {{heap}}, leaving {{left}} and {{right}}",
  from: "Number of the first match to take from heap {{heap}}",
});

section("kayles", {
  name: "Kayles",
  move: "Knock down one skittle, or two that stand side by side.",
  advice: "Two equal rows cancel: whatever falls in one can be copied in the other.",
  youPlayed: "You knocked down {{second}} in row {{first}}.",
  computerPlayed: "The computer knocked down {{second}} in row {{first}}.",
  playerPlayed: "{{player}} knocked down {{second}} in row {{first}}.",
  row_one: "Row {{heap}} has {{count}} skittle.",
  row_other: "Row {{heap}} has {{count}} skittles.",
  take_one: "Knock down {{count}} skittle in row {{heap}}, leaving {{left}} and {{right}}",
  take_other: "Knock down {{count}} skittles in row {{heap}}, leaving {{left}} and {{right}}",
  amount: "Skittles to knock down in row {{heap}}",
  from: "Number of the first skittle to fall in row {{heap}}",
});

/** For every game that splits heaps. */
section("split", {
  keys: "The arrow keys move along the heaps, the space bar goes through the moves at a piece, and Enter plays.",
  part: "Split heap {{heap}} into {{left}} and {{right}}",
  left: "Matches to split off heap {{heap}}",
  rest: "Matches to leave in all of heap {{heap}}",
  otherEnd: "Now choose the other end of the run to take.",
  oneHeap: "A move stays within one heap.",
  equal: "The two heaps must be unequal.",
  barred: "The rules allow no move that takes these and leaves the rest.",
  untouchable: "No move can be made here.",
});

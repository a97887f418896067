import { section } from "./messages.ts";

/** The words of the tools for posets. */
export const orderText = section("order", {
  highlight: "Highlight",
  none: "nothing",
  least: "least element",
  minimal: "minimal elements",
  greatest: "greatest element",
  maximal: "maximal elements",
  incomparable: "incomparable pairs",
  isLeast: "{{name}} is least: it is below every other element.",
  noLeast: "There is no least element: none is below all the others.",
  isGreatest: "{{name}} is greatest: it is above every other element.",
  noGreatest: "There is no greatest element: none is above all the others.",
  isMinimal: "{{name}} is minimal: nothing is below it.",
  areMinimal: "{{names}} are minimal: nothing is below them.",
  isMaximal: "{{name}} is maximal: nothing is above it.",
  areMaximal: "{{names}} are maximal: nothing is above them.",
  noElement: "No element is left.",
  areIncomparable: "{{names}} are incomparable: neither is below the other.",
  pair: "This is pair {{number}} of {{total}}.",
  onlyPair: "They are the only such pair.",
  total: "Any two elements can be compared: the order is total.",
  nextPair: "Next pair",

  beside: "Show as a poset",
  noTwin: 'beside="poset" needs Nim or Chomp with at most 128 pieces, in at most 26 heaps.',
  noPoset: 'spotlight needs one poset, or Nim or Chomp with beside="poset".',
});

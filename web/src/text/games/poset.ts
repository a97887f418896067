import { section } from "../messages.ts";

section("poset", {
  name: "Poset",
  move: "Take an element and everything above it.",
  take: "Take {{name}}",
  takeAbove_one: "Take {{name}} and the {{count}} element above it",
  takeAbove_other: "Take {{name}} and the {{count}} elements above it",
  element: "Element {{name}}.",
  taken: "That element has been taken.",
  theft: "Every move takes {{top}}, the greatest element.",
});

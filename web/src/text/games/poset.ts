import { section } from "../messages.ts";

section("poset", {
  name: "Poset",
  move: "Take an element and everything above it.",
});

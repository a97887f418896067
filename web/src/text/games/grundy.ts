import { section } from "../messages.ts";

section("grundy", {
  name: "Grundy's game",
  move: "Split one heap into two heaps of different sizes.",
  advice: "Heaps of 1 and 2 are finished. Work upwards from them: 4, 7 and 10 are worth 0 as well.",
  youPlayed: "You split {{second}} off heap {{first}}.",
  computerPlayed: "The computer split {{second}} off heap {{first}}.",
  playerPlayed: "{{player}} split {{second}} off heap {{first}}.",
});

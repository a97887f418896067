import { section } from "../messages.ts";

section("subtraction", {
  name: "Subtraction",
  move: "Take one of the allowed amounts of matches from one row.",
  youPlayed: "You took {{second}} from heap {{first}}.",
  computerPlayed: "The computer took {{second}} from heap {{first}}.",
  playerPlayed: "{{player}} took {{second}} from heap {{first}}.",
  amounts: "Allowed amounts: {{amounts}}",
  many_one: "Allowed: {{count}} amount from {{least}} to {{most}}",
  many_other: "Allowed: {{count}} amounts from {{least}} to {{most}}",
  squares: "Allowed amounts: the squares 1, 4, 9, \u2026",
  primes: "Allowed amounts: the primes 2, 3, 5, \u2026",
  barred_one: "A move may not take {{count}} match.",
  barred_other: "A move may not take {{count}} matches.",
});

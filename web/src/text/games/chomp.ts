import { section } from "../messages.ts";

section("chomp", {
  name: "Chomp",
  advice: "Two equal arms lose for the player to move. So do two rows, the top one shorter by one.",
  move: "Bite off a square and all beyond it.",
  goal: "Whoever gets the poison loses.",
  youLost: "You are left with the poison.",
  computerLost: "The computer is left with the poison.",
  playerLost: "{{player}} is left with the poison.",
  ownRule: "In Chomp the poison decides: whoever is left with it loses.",
  orientation: "The poison is at the",
  asPoset: "The bar is a grid in mis\u00e8re play: whoever must take a1, the poison, loses.",
  bite_one: "Bite {{move}}, eating {{count}} square",
  bite_other: "Bite {{move}}, eating {{count}} squares",
  whole: "{{square}} is chocolate.",
  eaten: "{{square}} has been eaten.",
  poisoned: "{{square}} is the poison. It is never bitten: whoever is left with it loses.",
  strip: "The bar is one square wide, so the bite {{move}} eats everything but the poison.",
  theft: "Every bite eats {{top}}, the square in the corner opposite the poison.",
});

import { section } from "../messages.ts";

section("cram", {
  name: "Cram",
  advice: "Try to leave a board on which you can answer every move, such as two regions alike.",
  move: "Lay a domino on two free cells.",
  "move-dots": "Join two free dots, across or down.",
  "move-crosses": "Cross out two free cells that share a side.",
  look: "Cram is drawn as",
  lay: "Lay a domino on {{move}}",
  join: "Join {{move}}",
  cross: "Cross out {{move}}",
  free: "{{cell}} is free.",
  covered: "{{cell}} is covered.",
  alone: "{{cell}} has no free neighbour.",
  keys: "Arrow keys move, Space turns the pair, Enter plays it.",
  oneRegion: "The free cells form one region.",
  regions: "The board has fallen into regions, whose nimbers add by XOR.",
  region_one: "A region of {{count}} cell",
  region_other: "A region of {{count}} cells",
});

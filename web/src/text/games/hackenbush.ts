import { section } from "../messages.ts";

section("hackenbush", {
  name: "Hackenbush",
  move: "Cut an edge. Whatever no longer reaches the ground falls.",
  advice: "Work out each plant\u2019s nimber from its tips down, and leave an XOR of 0.",
  example1: "A garden",
  example2: "Three stalks",
  example3: "A tree",
  example4: "A figure",
  cut: "Cut {{move}}",
  cutAndDrop_one: "Cut {{move}}, and {{count}} more edge falls",
  cutAndDrop_other: "Cut {{move}}, and {{count}} more edges fall",
  edge: "Edge {{name}}.",
  vertex: "Vertex {{name}}.",
  ground: "The ground.",
  fallen: "That edge has fallen.",
  part_one: "part of {{count}} level",
  part_other: "part of {{count}} levels",

  colon:
    "The colon principle: a stalk is a Nim heap, and the branches at a vertex may be replaced by one stalk as long as their XOR.",
  fusion:
    "The fusion principle: the vertices of a cycle may be fused into one. Its edges become loops, and each loop is a stalk of 1.",
  fused_one: "The loop at {{vertex}} is a stalk of 1.",
  fused_other: "{{count}} edges fuse into loops at {{vertex}}, and their XOR is {{value}}.",
  branches: "The branches at {{vertex}} are worth {{values}}, and their XOR is {{value}}.",
  carried_one: "{{count}} edge from {{vertex}} bears a stalk of {{load}}, which makes {{value}}.",
  carried_other: "{{count}} edges from {{vertex}} bear a stalk of {{load}}, which makes {{value}}.",
  plant: "Plant {{edge}}",
  stalks: "Each stalk is a Nim heap as large as its length, so this is mis\u00e8re Nim.",
  searched: "Fusion does not hold in mis\u00e8re play, so the position is searched.",
});

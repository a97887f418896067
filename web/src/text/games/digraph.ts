import { section } from "../messages.ts";

section("digraph", {
  name: "Digraph",
  move: "Slide a token along an arrow.",
  advice: "Give each vertex the mex of those that it points to, and leave the tokens an XOR of 0.",
  example1: "Two tokens",
  example2: "A triangle",
  example3: "One step or two",
  slide: "Slide a token from {{name}} to {{to}}",
  whereTo: "Choose where the token on {{name}} goes.",
  noArrow: "No arrow leads from {{name}} to {{to}}.",
  whichToken: "Several tokens can reach {{name}}. Choose one of them first.",
  vertex: "Vertex {{name}} has no token.",
  occupied_one: "Vertex {{name}} has {{count}} token.",
  occupied_other: "Vertex {{name}} has {{count}} tokens.",
  arrow: "Arrow {{name}}.",
  part_one: "near the tokens, of {{count}} vertex",
  part_other: "near the tokens, of {{count}} vertices",

  mexRule:
    "A vertex with no way out has the nimber 0. Any other has the mex: the least number that is missing among the nimbers that it points to.",
  misereRule:
    "In mis\u00e8re play a vertex with no way out has the value 1. Any other has the mex: the least number that is missing among the values that it points to.",
  xorRule: "Each token is a game of its own, so their nimbers add by XOR.",
  searched:
    "In mis\u00e8re play the values of several tokens do not add, so the position is searched.",
  mex_one: "{{name}} points only to the value {{values}}, so it has {{value}}.",
  mex_other: "{{name}} points to the values {{values}}, so it has {{value}}.",
  token: "Token on {{name}}",
});

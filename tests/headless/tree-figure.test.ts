// Trees as pictures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { treeFigure } from "../../web/src/figures/tree.ts";
import { textWidth } from "../../web/src/picture/measure.ts";
import { COLUMN, stretch, usualScale } from "../../web/src/tree/fitting.ts";
import { markShapes } from "../../web/src/tree/paint.ts";
import { faultsOf, textsOf, tree } from "./trees.ts";

const BARE = { look: "cells", values: "number", edges: "none", depth: "all" };
const TWO_BRANCHES = {
  ...BARE,
  position: "cram #../.../...",
  direction: "right",
  branches: "a1-b1 *; b2-b3 *",
};
const FOUR_REGIONS = { ...BARE, position: "cram 1x4; cram 2x2; cram .#/../.#; cram ..#/#.." };
const PHONE = { width: 328, height: 400 };

const still = async (attributes) => (await treeFigure(attributes))();

test("nothing overlaps or is clipped, in any direction, room or kind of label", async () => {
  for (const position of [
    "cram 3x3",
    "chomp 4x7",
    "nim 12,13",
    "nim 2 + poset a<b, a<c",
    "nim 2; chomp 2x2",
  ]) {
    for (const [direction, depth, values] of [
      ["down", "1", "nimber"],
      ["right", "1", "number"],
      ["down", "2", "outcome"],
      ["right", "2", "nimber"],
    ]) {
      const state = await tree({ position, direction, depth, values, "max-nodes": "60" });
      for (const room of [COLUMN, PHONE])
        assert.deepEqual(faultsOf(state.figure(room)), [], position);
    }
  }
});

test("a label of two digits has room beside its board", async () => {
  const state = await tree({ position: "nim 12", direction: "right", depth: "1" });
  const { frame } = state.figure({ width: 2000, height: 2000 }).cards.get(state.shown[1]);
  const half = textWidth("N ∗11", "caption") / 2;
  assert.ok(frame.caption.x - half > frame.board.x + frame.board.width);
  assert.ok(frame.caption.x + half < frame.width);
});

test("two branches, and four regions, each fit an article's column and are the live figure", async () => {
  for (const attributes of [TWO_BRANCHES, FOUR_REGIONS]) {
    const state = await tree(attributes);
    const figure = state.figure(COLUMN);
    assert.ok(figure.width <= 600, `${figure.width}`);
    assert.deepEqual(faultsOf(figure), []);
    const picture = await still(attributes);
    assert.deepEqual(picture, state.picture());
    const nimbers = state.shown.map((shown) => `${state.label(shown).grundy}`);
    assert.deepEqual(
      textsOf(picture).filter((text) => !/more/.test(text)),
      nimbers,
    );
    assert.ok([...figure.cards.values()].every(({ closed }) => !closed));
  }
  assert.ok(textsOf(await still(TWO_BRANCHES)).includes("6 more"));
});

test("trees side by side keep apart, with their levels aligned", async () => {
  const cards = [...(await tree(FOUR_REGIONS)).figure().cards.values()];
  assert.equal(new Set(cards.filter(({ shown }) => !shown.level).map(({ box }) => box.y)).size, 1);
  for (const a of cards) {
    for (const b of cards) {
      if (a.shown.node.tree < b.shown.node.tree) assert.ok(a.box.x + a.box.width < b.box.x);
    }
  }
});

test("a closed node has loose ends, a finished game has none, and a cut tree says so", async () => {
  const { shapes } = await still({ position: "nim 2", depth: "1" });
  const nodes = shapes.filter(({ role }) => role === "node");
  assert.deepEqual(
    nodes.map(({ shapes }) => shapes[0].role === "loose-ends"),
    [false, true, false],
  );
  assert.match(textsOf(await still({ position: "nim 9", "max-nodes": "4" })).join(" "), /cut off/);
});

test("the root shows the coordinates that name the moves", async () => {
  const texts = textsOf(await still({ position: "chomp 2x2", depth: "1" }));
  assert.deepEqual(texts.filter((text) => text.length === 1).sort(), ["1", "2", "a", "b"]);
});

test("a printed exercise gives no answer away, and printed steps give all", async () => {
  const captions = async (mode) =>
    textsOf(await still({ position: "nim 1,1", values: "outcome", edges: "none", mode }));
  assert.deepEqual(await captions("practice"), ["?", "?", "?"]);
  assert.deepEqual(await captions("steps"), ["P", "N", "P"]);
});

test("a tree with a panel never scrolls sideways on a phone", async () => {
  for (const [position, depth] of [
    ["cram 7x7", "1"],
    ["chomp 4x14", "1"],
    ["nim 3 + chomp 2x3 + cram 3x3", "1"],
    ["cram 3x4", "3"],
  ]) {
    const figure = (await tree({ position, depth, values: "none" })).figure(PHONE);
    const scale = stretch(figure, usualScale(figure, PHONE, "marks"), PHONE);
    assert.ok(figure.width * scale.x <= PHONE.width + 0.01, position);
    if (depth === "1") assert.ok(scale.x >= figure.legible, position);
  }
});

test("from afar a node is a mark, which bears its value only if that can be read", async () => {
  const state = await tree({ position: "nim 1" });
  const marks = (scale) =>
    markShapes(state.figure(), { x: scale, y: scale }, (shown) => state.label(shown));
  assert.deepEqual(textsOf({ shapes: marks(0.5) }), ["1", "0"]);
  assert.deepEqual(
    marks(0.1).map(({ role }) => role),
    ["mark-n", "mark-p"],
  );
});

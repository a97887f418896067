// Exploring a tree: what is open, which twin a node shows, its limits, and its attributes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "../../web/src/boards/scene.ts";
import { TreeState } from "../../web/src/state/tree.ts";
import { reason } from "../../web/src/state/tree-reasons.ts";
import { hasTwins, lineTo } from "../../web/src/tree/outline.ts";
import { seededRandom } from "../api/reference.mjs";
import { edgeAt, lines, settled, show, tree } from "./trees.ts";

const CORNER = "cram #../.../...";
const nimbers = (state, edges) => edges.map(({ to }) => state.label(to).grundy).sort();
const edgeCount = ({ shown }) => shown.flatMap(({ options }) => options).length;

test("a node's reason is the mex of its options, even while it is closed", async () => {
  const state = await tree({ position: CORNER, depth: "1" });
  assert.deepEqual(nimbers(state, state.shown[0].options), [0, 1, 3, 3, 3]);
  assert.match(
    reason(state.family(state.selected), state.settings),
    /0, 1, 3, 3 and 3\. .* gap is at 2/,
  );
  const pair = await tree({ position: "nim 1,2", depth: "1" });
  pair.select(edgeAt(pair, "h2-1").to);
  await settled(pair);
  assert.match(reason(pair.family(pair.selected), pair.settings), /nimber 1\. .* gap is at 0/);
});

test("a merged node shows and names the line that was followed to it", async () => {
  const state = await tree({ position: CORNER, depth: "1" });
  for (const move of ["b1-c1", "a1-b1"]) {
    state.toggle(edgeAt(state, move).to);
    await settled(state);
  }
  state.select(edgeAt(state, "a1-b1 c1-c2").to);
  assert.deepEqual(lineTo(state.selected), ["a1-b1", "c1-c2"]);
  assert.equal(state.selected.position, sceneOf(CORNER, ["a1-b1", "c1-c2"]).position);
  assert.ok(hasTwins(state.selected));

  const other = state.selected.above.find(({ from }) => lineTo(from)[0] === "b1-c1");
  state.select(other.to, other);
  assert.equal(lineTo(state.selected)[0], "b1-c1");
});

test("however a tree is explored, its moves are legal and its attributes rebuild it", async () => {
  const below = seededRandom(7);
  const pick = (items) => items[below(items.length)];
  const positions = [
    CORNER,
    "nim 2,3,3",
    "chomp 3x3",
    "poset subsets 2",
    "nim 2,2 + cram 2x3",
    "cram 2x3; nim 1,2",
  ];
  for (const position of positions) {
    for (const [merge, mode] of [
      ["shape", "explore"],
      ["symmetry", "strategy"],
      ["none", "explore"],
    ]) {
      const state = await tree({ position, merge, mode, depth: "1" });
      for (let step = 0; step < 10; step++) {
        const shown = pick(state.shown.slice(state.roots.length)) ?? state.shown[0];
        if (below(3)) state.toggle(shown);
        else state.select(shown, pick(shown.above));
        await settled(state);
      }
      for (const shown of state.shown) {
        const { start } = state.roots[shown.node.tree];
        assert.equal(sceneOf(start, lineTo(shown)).position, shown.position);
        for (const edge of shown.options)
          assert.equal(sceneOf(shown.position, [edge.moves[0]]).position, edge.position);
      }
      const copy = await tree(state.attributes());
      assert.deepEqual(lines(copy), lines(state), `${position}, ${merge}`);
      assert.deepEqual(copy.picture(), state.picture(), `${position}, ${merge}`);
    }
  }
});

test("an untouched tree needs no branches, and a closed root needs no depth", async () => {
  const state = await tree({ position: "NIM 1, 2", moves: "h2-1", values: "outcome" });
  assert.deepEqual(state.attributes(), {
    position: "nim 1,2",
    moves: "h2-1",
    depth: "2",
    values: "outcome",
  });
  state.toggle(state.selected);
  assert.deepEqual(lines(await tree((await settled(state)).attributes())), [""]);
});

test("a winning strategy keeps one move at N and every move at P", async () => {
  const state = await tree({ position: "chomp 2x3", mode: "strategy", merge: "none" });
  const level = (number) => state.shown.filter(({ level }) => level === number);
  assert.deepEqual(level(1).map(lineTo), [["c2"]]);
  assert.equal(level(2).length, 4);
  assert.deepEqual(
    level(3).map((shown) => state.label(shown).outcome),
    Array(4).fill("P"),
  );
  const huge = await tree({ position: "nim 4000000000,7", mode: "strategy", depth: "1" });
  assert.deepEqual(lines(huge), ["", "h1-3999999993"]);
});

test("branches show only their lines, in their order, with values from all the options", async () => {
  const state = await tree({ position: CORNER, branches: "B2-B3; a1-b1 c1-c2;", merge: "none" });
  assert.deepEqual(lines(state), ["", "b2-b3", "a1-b1", "a1-b1 c1-c2"]);
  assert.deepEqual([state.label(state.shown[0]).grundy, state.shown[0].more], [2, 8]);
  state.showMore(state.shown[0]);
  assert.equal((await settled(state)).shown[0].options.length, 10);

  const starred = await tree({
    position: "nim 1,2",
    branches: "h1-1; h2-1*",
    depth: "2",
    merge: "none",
  });
  assert.deepEqual(lines(starred), ["", "h1-1", "h2-1", "h2-1 h1-1", "h2-1 h2-1"]);
  const late = await tree({ position: "nim 3", branches: "h1-2; h1-1 *", depth: "all" });
  assert.equal(edgeAt(late, "h1-2").to.options.length, 1);
  const named = await tree({ position: "poset subsets 2", branches: "{1;2}; {1}" });
  assert.deepEqual(lines(named), ["", "{1;2}", "{1}"]);
  assert.deepEqual(lines(await tree({ position: "nim 4000000000", branches: "h1-3999999999" })), [
    "",
    "h1-3999999999",
  ]);
});

test("a wrong move, tree or position is named", async () => {
  for (const [attributes, message] of [
    [
      { position: CORNER, branches: "b2-b3; a1-b1 b1-c1" },
      /“b1-c1” cannot be played in the line “a1-b1 b1-c1”/,
    ],
    [{ position: "nim 1", branches: "h1-1 * h1-1" }, /“\*” cannot be played/],
    [{ position: "nim 1; nim 2", branches: "h1-2 h1-1" }, /“h1-1” cannot be played/],
    [{ position: "nim 1", branches: "#2 h1-1" }, /tree 2, and there is no such tree/],
    [{ position: "nim 1", branches: " ".repeat(500_001) }, /at most 500,000 characters/],
    [{ position: "cram 1x4; cram 2xq" }, /“cram 2xq” cannot be drawn/],
    [{ position: Array(13).fill("nim 1").join(";") }, /At most 12 trees/],
    [{ position: "nim 1", edges: "some" }, /“some” is not a choice for edges/],
  ]) {
    await assert.rejects(tree(attributes), { message });
  }
});

test("a semicolon starts another tree only before another game", async () => {
  for (const [position, roots] of [
    ["nim 1;2", ["nim 1,2"]],
    ["cram ..;..; misere nim 1;2;", ["cram 2x2", "misere nim 1,2"]],
    ["poset a &lt; b; c; poset a; d", ["poset a<b, c", "poset a, d"]],
  ]) {
    assert.deepEqual(
      (await tree({ position })).roots.map(({ start }) => start),
      roots,
    );
  }
});

test("every tree stays within its limits, and says that it was cut", async () => {
  for (const [position, most, merge] of [
    ["nim 9999", 500],
    ["nim 9999", 5000],
    ["nim 4,5,6", 300, "none"],
    ["nim 9", 4],
  ]) {
    const state = await tree({
      position,
      merge,
      depth: "all",
      "max-nodes": `${most}`,
      values: "none",
    });
    assert.ok(state.shown.length > 1 && state.shown.length <= most, position);
    assert.ok(edgeCount(state) <= most + 2000, position);
    assert.ok(state.cut);
    assert.equal(state.figure().cards.size, state.shown.length);
  }
  assert.equal((await tree({ position: "nim 1,3,5,7", depth: "all" })).cut, null);

  const full = await tree({
    position: "nim 4,5,6",
    merge: "none",
    depth: "all",
    "max-nodes": "5000",
    values: "none",
  });
  for (const shown of full.shown
    .filter(({ options, more }) => !options.length && more > 8)
    .slice(0, 3))
    full.toggle(shown);
  await settled(full);
  assert.ok(full.shown.length <= 5000);
  assert.equal(full.cut, "limit");
});

test("a node with very many options shows them in batches, and beside a game the winning one first", async () => {
  const state = await tree({ position: "nim 4000000000", depth: "1" });
  assert.deepEqual([state.shown.length, state.shown[0].more], [25, 3_999_999_976]);
  state.showMore(state.shown[0]);
  assert.equal((await settled(state)).shown.length, 49);
  const beside = await show(
    new TreeState(),
    { position: "nim 50" },
    { style: {}, valuesShown: true },
  );
  assert.equal(lines(beside)[1], "h1-50");
  assert.deepEqual(lines(await tree(beside.attributes())), lines(beside));
});

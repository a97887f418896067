// Game trees, and the facts of the theory that trees and labels show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, gameLengths, gameTree, legalMoves } from "../../dist/nimlab.mjs";
import { seededRandom } from "./reference.mjs";

const MERGES = ["none", "symmetry", "shape"];

const optionsOf = ({ nodes, edges }, id) =>
  edges.filter(({ from }) => from === id).map(({ to }) => nodes[to]);

function mex(values) {
  let gap = 0;
  while (values.includes(gap)) gap++;
  return gap;
}

/** Small positions of every game and rule. */
function samples(seed) {
  const below = seededRandom(seed);
  const times = (count, make, between) => Array.from({ length: count }, make).join(between);
  const nim = (most) => `nim ${times(3, () => below(most), ",")}`;
  const cram = (rows, columns) =>
    `cram ${times(rows, () => times(columns, () => "....#"[below(5)], ""), "/")}`;
  const poset = `poset e, ${times(3, () => `${"ab"[below(2)]}<${"cd"[below(2)]}`, ", ")}`;
  const either = [
    nim(3),
    cram(3, 3),
    poset,
    `nim ${below(3)} + ${cram(2, 3)}`,
    `${cram(2, 4)} no-mirror`,
  ];
  const chomp = [
    `chomp ${3 + below(2)},${1 + below(2)},${below(2)}`,
    `chomp 2,${below(3)} + ${nim(2)}`,
  ];
  return [...chomp, ...either, ...either.map((position) => `misere ${position}`)];
}

test("Cram 3x3 is P with two first moves; without a corner it has value 2 and five", async () => {
  for (const merge of ["symmetry", "shape"]) {
    const values = async (position) => {
      const tree = await gameTree(position, { depth: 1, merge });
      return [
        tree.nodes[0].grundy,
        optionsOf(tree, 0)
          .map(({ grundy }) => grundy)
          .sort(),
      ];
    };
    assert.deepEqual(await values("cram 3x3"), [0, [1, 1]]);
    assert.deepEqual(await values("cram #../.../..."), [2, [0, 1, 3, 3, 3]]);
  }
});

test("the whole tree of Nim 1,3,5,7 has 143 shapes; P leads only to N, and N to some P", async () => {
  const tree = await gameTree("nim 1,3,5,7", { merge: "shape" });
  assert.equal(tree.nodes.length, 143);
  const wins = tree.nodes.map(
    ({ id }) => optionsOf(tree, id).filter(({ outcome }) => outcome === "P").length,
  );
  assert.deepEqual(
    wins.map((count) => (count ? "N" : "P")),
    tree.nodes.map(({ outcome }) => outcome),
  );
  assert.equal(Math.max(...wins), 3);
  const lost = tree.nodes.filter(({ outcome }) => outcome === "P");
  const heaps = lost.map(({ position }) => (position.match(/[1-9]/g) ?? []).sort().join());
  for (const known of ["2,2", "3,3", "1,2,3", "1,3,5,7"]) assert.ok(heaps.includes(known), known);
});

test("in whole trees every value is the mex of the options' values, however merged", async () => {
  for (const position of [1, 2, 3, 4].flatMap(samples)) {
    const sizes = [];
    for (const merge of MERGES) {
      const tree = await gameTree(position, { merge });
      for (const { id, grundy, outcome, expanded } of tree.nodes) {
        const values = optionsOf(tree, id).map((option) => option.grundy);
        const expected = !values.length && position.startsWith("misere") ? 1 : mex(values);
        assert.deepEqual(
          [expanded, grundy, outcome],
          [true, expected, expected ? "N" : "P"],
          `${position}, ${merge}`,
        );
      }
      if (merge === "none") assert.equal(tree.edges.length, tree.nodes.length - 1);
      else assert.ok(tree.nodes.length <= sizes.at(-1));
      sizes.push(tree.nodes.length);
    }
  }
});

test("edges name every legal move once, on the position that they leave", async () => {
  for (const position of samples(5)) {
    const { nodes, edges } = await gameTree(position);
    for (const node of nodes) {
      const named = edges.filter(({ from }) => from === node.id).flatMap(({ moves }) => moves);
      assert.deepEqual(
        named.sort(),
        (await legalMoves(node.position)).map(({ move }) => move).sort(),
      );
    }
  }
});

test("regions of one shape are twins, and all finished boards are one node", async () => {
  const size = async (merge) => (await gameTree("cram 1x6", { merge })).nodes.length;
  // By shape: 6, 4, 3, 2 + 2, 2 and nothing.
  assert.equal(await size("shape"), 6);
  assert.ok((await size("symmetry")) > 6);
});

test("depth and maxNodes leave nodes unexpanded, never half expanded", async () => {
  assert.deepEqual(await gameTree("NIM 2", { depth: 0 }), {
    nodes: [{ id: 0, position: "nim 2", outcome: "N", grundy: 2, expanded: false }],
    edges: [],
  });
  const tree = await gameTree("cram 4x4", { merge: "none", maxNodes: 100 });
  assert.ok(tree.nodes.length > 75 && tree.nodes.length <= 100);
  for (const { id, position, expanded } of tree.nodes) {
    assert.equal(optionsOf(tree, id).length, expanded ? (await legalMoves(position)).length : 0);
  }
  assert.equal((await gameTree("nim 4294967295")).nodes.length, 1);
});

test("a tree stays within its limits, and names the one that cut it", async () => {
  const wide = await gameTree("nim 2000");
  assert.ok(wide.edges.length > 240_000 && wide.edges.length <= 250_000);
  assert.equal(wide.cut, "edges");
  for (const [position, options, cut, edges] of [
    ["nim 4", { maxEdges: 9 }, "edges", 9],
    ["nim 4", { maxEdges: 10 }, undefined, 10],
    ["nim 4", { maxNodes: 4 }, "nodes", 0],
    ["nim 4", { depth: 1 }, undefined, 4],
    ["nim 10001", {}, "moves", 0],
  ]) {
    const tree = await gameTree(position, options);
    assert.deepEqual([tree.cut, tree.edges.length], [cut, edges]);
  }
  const late = await gameTree("cram 9x9", {
    maxNodes: Infinity,
    maxEdges: Infinity,
    timeLimitMs: 1,
  });
  assert.equal(late.cut, "time");
});

test("a tree out of reach keeps its shape, with null for what is not proved", async () => {
  const { nodes } = await gameTree("cram 11x11", { depth: 1, timeLimitMs: 1500 });
  assert.equal(nodes.length, 31);
  assert.ok(nodes.every(({ grundy }) => grundy === null));
  const signal = AbortSignal.timeout(50);
  await assert.rejects(gameTree("cram 11x11", { depth: 1, signal }), { name: "AbortError" });
});

test("bad input is refused by name", async () => {
  await assert.rejects(gameTree("nim x"), { name: "NotationError", offset: 4 });
  for (const options of [{ depth: -1 }, { depth: "2" }, { maxNodes: 0 }, { merge: "twins" }]) {
    await assert.rejects(gameTree("nim 1", options), {
      name: "TypeError",
      message: new RegExp(Object.keys(options)),
    });
  }
});

test("equal labels are not enough: two regions labelled [2/3] differ in value", async () => {
  const regions = ["cram 2x3", "cram 1x6"];
  for (const region of regions) assert.deepEqual(await gameLengths(region), [2, 3]);
  const values = await Promise.all(regions.map(async (region) => (await analyze(region)).grundy));
  assert.deepEqual(values, [1, 3]);
});

test("the bars 8x10 and 6x13 have two winning bites", async () => {
  for (const bar of ["chomp 8x10", "chomp 6x13"]) {
    const { moves } = await analyze(bar, { moves: true, outcomeOnly: true });
    assert.equal(moves.filter(({ outcome }) => outcome === "P").length, 2, bar);
  }
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { analyze, digraphOf, legalMoves } from "../../dist/nimlab.mjs";

const oneOrTwo = (heap) => [heap - 1, heap - 2].filter((left) => left >= 0);

/** A rule of the gallery, as its page has it. */
function galleryRule(id) {
  const page = readFileSync("web/lessons/gallery-games.html", "utf8");
  const [, code] = new RegExp(`id="${id}"[^]*?<script type="module">([^]*?)document`).exec(page);
  return new Function(`${code}; return next;`)();
}

test("a rule becomes canonical notation", async () => {
  assert.equal(await digraphOf(3, oneOrTwo), "digraph 3->2, 3->1, 2->1, 2->0, 1->0 at 3");
  assert.equal(await digraphOf("tokens", () => []), "digraph tokens, at tokens");
  assert.equal(await digraphOf(1, oneOrTwo, { name: (n) => `h${n}` }), "digraph h1->h0 at h1");
  assert.equal(await digraphOf("a b", (it) => (it === "a b" ? ["+"] : [])), "digraph 0->1 at 0");
});

test("states are equal by their contents, and a rule may change the one that it is given", async () => {
  const reordered = ({ a }) =>
    a
      ? [
          { a: 0, b: 1 },
          { b: 1, a: 0 },
        ]
      : [];
  assert.equal(await digraphOf({ b: 2, a: 1 }, reordered), "digraph (1,2)->(0,1) at (1,2)");
  const popping = (list) => (list.pop() ? [list] : []);
  assert.equal(await digraphOf([1, 2], popping), "digraph (1,2)->(1), (1)->() at (1,2)");
});

test("5,000 states are solved and played, however long their own names would be", async () => {
  const next = ([heap, filler]) => oneOrTwo(heap).map((left) => [left, filler]);
  const game = await digraphOf([4999, "x".repeat(50)], next);
  assert.equal((await analyze(game)).grundy, 4999 % 3);
  assert.equal((await legalMoves(game)).length, 2);
});

test("a rule that loops, throws or grows gets a clear error", async () => {
  const own = {};
  own.self = own;
  const cases = [
    [[0, (n) => [(n + 1) % 3]], /cycle 0 -> 1 -> 2 -> 0\.$/],
    [[2, (n) => (n ? [n - 1] : assert.fail("oops"))], /next threw at the state 0: oops/],
    [[0, (n) => [n + 1]], /limit of 10000 states/],
    [["x", (word) => [word + word]], /limit of 10000 characters/],
    [[400, (n) => [...Array(n).keys()]], /limit of \d+ moves/],
    [[own, () => []], /holds itself/],
    [[1, () => [Number.NaN]], /JSON value, but one holds NaN/],
    [[new Set(), () => []], /holds a Set/],
    [[1, () => undefined], /must return an array/],
    [[1, "rule"], /must be a function/],
    [[2, oneOrTwo, { name: () => "a" }], /2 and 1 share the name a/],
    [[2, oneOrTwo, { name: (n) => `${n}, b` }], /"2, b" cannot name the state 2/],
  ];
  for (const [args, message] of cases) await assert.rejects(digraphOf(...args), message);
});

test("the gallery's rules obey their theorems", async () => {
  const analysis = async (id, start) => analyze(await digraphOf(start, galleryRule(id)));
  for (let heap = 2; heap <= 14; heap++) {
    const { outcome } = await analysis("fibonacci", [heap, heap - 1]);
    assert.equal(outcome === "P", [2, 3, 5, 8, 13].includes(heap), `Fibonacci Nim ${heap}`);
  }
  for (const heaps of [
    [1, 1, 1],
    [1, 1, 2],
    [2, 2, 2],
    [1, 2, 3],
    [3, 3, 3],
    [0, 2, 2],
    [0, 0, 3],
  ]) {
    const [a, b, c] = heaps;
    assert.equal((await analysis("moore", heaps)).outcome === "P", a === b && b === c);
    assert.equal((await analysis("staircase", heaps)).grundy, a ^ c);
    assert.equal((await analysis("northcott", heaps)).grundy, a ^ b ^ c);
  }
});

// What the playground's tree keeps across a reload.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { TreeWork } from "../../web/src/page/state/tree-work.ts";
import { memory } from "./exercises.ts";
import { tree } from "./trees.ts";

async function visit(keeper, attributes) {
  const work = new TreeWork(keeper);
  const state = await tree({ ...work.choices, ...attributes });
  const follow = () => work.follow(state, { mode: state.settings.mode });
  follow();
  state.subscribe(follow);
  return state;
}

const progress = ({ lesson, selected }) => [lesson.done, lesson.slips, selected.position];

for (const merge of ["none", "symmetry", "shape"]) {
  test(`labels and slips come back on their own tree, with merge ${merge}`, async () => {
    const keeper = memory();
    const attributes = { position: "nim 2,2", mode: "practice", merge };
    const before = await visit(keeper, attributes);
    for (const answer of [5, 0, 5]) before.answer(answer);
    assert.deepEqual(progress(before).slice(0, 2), [1, 2]);
    assert.equal((await visit(keeper, { ...attributes, position: "nim 3" })).lesson.done, 0);
    assert.equal((await visit(keeper, { ...attributes, values: "outcome" })).lesson.done, 0);
    const after = await visit(keeper, attributes);
    assert.deepEqual(progress(after), progress(before));
    after.labelFirst(0);
    assert.equal((await visit(keeper, attributes)).lesson.done, 0);
  });
}

test("version 1 opens", async () => {
  const keeper = memory(readFileSync("tests/data/samples/tree-work-1.json", "utf8"));
  assert.deepEqual(progress(await visit(keeper, { position: "nim 2" })), [2, 2, "nim 1"]);
});

test("damaged work is passed over, and that of a later version is left alone", async () => {
  const attributes = { position: "nim 2", mode: "practice" };
  const odd = { choices: { depth: "deep", for: "x" }, trees: { "shape nimber nim 2": [7, []] } };
  for (const text of ["{", "null", JSON.stringify(odd), '{"version":2}']) {
    const keeper = memory(text);
    assert.deepEqual(new TreeWork(keeper).choices, {});
    assert.equal((await visit(keeper, attributes)).lesson.done, 0);
    assert.equal(keeper.read() === text, text.includes("version"));
  }
});

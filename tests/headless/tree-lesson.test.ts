// Steps and Practice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TreeState } from "../../web/src/state/tree.ts";
import { objection } from "../../web/src/state/tree-reasons.ts";
import { wholeScale } from "../../web/src/tree/fitting.ts";
import { faultsOf, settled, show, textsOf, tree } from "./trees.ts";

const GAME = { style: {}, valuesShown: true };
/** What the close-up has beside the playground's board at 1280 by 800, and on a phone. */
const ROOMS = [
  { width: 400, height: 420 },
  { width: 328, height: 300 },
];

const labels = (state, onPaper?) => state.shown.map((shown) => state.label(shown, onPaper)?.grundy);

/** The mex of the labels that a reader can see. */
function workOut(state: TreeState) {
  const seen = state.selected.options.map(({ to }) => state.label(to).grundy);
  let gap = 0;
  while (seen.includes(gap)) gap++;
  return gap;
}

test("steps label from the leaves up, and on paper are all taken", async () => {
  const state = await tree({ position: "misere nim 2", mode: "steps" });
  assert.deepEqual(labels(state), [undefined, undefined, undefined]);
  assert.deepEqual(labels(state, true), [2, 0, 1]);
  state.labelFirst(2);
  assert.deepEqual(labels(state), [undefined, 0, 1]);
  assert.equal(state.selected, state.shown[1]);
});

for (const [position, nimber] of [
  ["cram 4x5", 2],
  ["chomp 4x7", undefined],
]) {
  test(`${position} is worked to the start, with each node and all its options in view`, async () => {
    for (const game of [GAME, undefined]) {
      const state = await show(new TreeState(), { position, mode: "practice" }, game);
      const { order } = state.lesson;
      assert.equal(order.at(-1), state.shown[0]);
      for (const shown of order) {
        assert.equal(state.selected, shown);
        assert.equal(shown.options.flatMap(({ moves }) => moves).length, shown.node.moves);
        for (const room of ROOMS) {
          const closeUp = state.closeUp(room);
          assert.deepEqual(
            [...closeUp.cards.keys()],
            [shown, ...shown.options.map(({ to }) => to)],
          );
          assert.ok(wholeScale(closeUp, room) >= 0.9);
          assert.ok([...closeUp.cards.values()].every(({ frame }) => frame.scale > 0));
          assert.deepEqual(faultsOf(closeUp), []);
        }
        state.answer(workOut(state));
        assert.ok(state.feedback.correct);
      }
      assert.equal(state.lesson.next, undefined);
      assert.equal(state.label(state.shown[0]).grundy, nimber ?? workOut(state));
    }
  });
}

test("hundreds of options are in view together, without their boards", async () => {
  const state = await tree({ position: "nim 150", mode: "steps", depth: "1" });
  assert.deepEqual([state.lesson.order.at(-1), state.shown[0].more], [state.shown[0], 0]);
  const closeUp = state.closeUp({ width: 800, height: 500 });
  state.select(state.shown[0]);
  assert.notEqual(state.closeUp({ width: 800, height: 500 }), closeUp);
  assert.ok(
    wholeScale(state.closeUp({ width: 800, height: 500 }), { width: 800, height: 500 }) >= 0.8,
  );
});

test("each answer is reported, and an objection does not outlive its node", async () => {
  const answers = [];
  const state = await tree(
    { position: "nim 1", mode: "practice" },
    { onAnswer: (it) => answers.push(it) },
  );
  assert.ok(!textsOf(state.picture()).some((text) => /[PN]/.test(text)));
  state.answer(0);
  state.answer(7);
  const why = (answer) => objection(state.family(state.selected), state.settings, answer);
  assert.match(why(7), /a smaller one is missing/);
  assert.match(why(0), /h1-1 leads to 0/);
  assert.equal(state.feedback.correct, false);
  state.select(state.shown[1]);
  assert.equal(state.feedback, undefined);
  state.answer(0);
  state.resume();
  state.answer(1);
  assert.deepEqual(answers, [
    { position: "nim 0", answer: "0", correct: true, attempts: 1, labelled: 1, of: 2 },
    { position: "nim 1", answer: "7", correct: false, attempts: 1, labelled: 1, of: 2 },
    { position: "nim 1", answer: "1", correct: true, attempts: 2, labelled: 2, of: 2 },
  ]);
  assert.equal(state.lesson.slips, 1);
});

test("labels outlast hidden values, another view, a move and its undoing, and time away", async () => {
  const practice = { position: "nim 2,3", mode: "practice", depth: "all" };
  const state = await show(new TreeState(), practice, GAME);
  for (let count = 0; count < 3; count++) state.answer(workOut(state));
  const [before, { node }] = [labels(state), state.selected];
  assert.equal(before.filter((label) => label !== undefined).length, 3);
  for (const detour of [
    () => show(state, practice, { ...GAME, valuesShown: false }),
    () => show(state, { ...practice, mode: "steps" }, GAME),
    () => show(state, { ...practice, depth: "1" }, GAME),
    () => show(state, { ...practice, moves: "h1-1" }, GAME),
    () => state.toggle(state.shown[0]),
    () => state.setPresence("away"),
  ]) {
    await detour();
    state.setPresence("seen");
    await settled(await show(state, practice, GAME));
    assert.deepEqual(labels(state), before);
    assert.equal(state.selected.node, node);
  }
});

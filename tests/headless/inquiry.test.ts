import assert from "node:assert/strict";
import { test } from "node:test";
import { ready } from "../../web/src/engine/index.ts";
import { Inquiry } from "../../web/src/state/inquiry.ts";
import { Store } from "../../web/src/state/store.ts";

await ready();

const OUT_OF_REACH = "cram 9x9";

function until(store, holds) {
  return new Promise((resolve) => store.subscribe(() => holds() && resolve()));
}

/** A job that ends when the test says so, and notes what it is told. */
function puppet() {
  const told = [];
  const starts = [];
  const start = (settings) => {
    told.push(`start ${settings.priority}`);
    const result = new Promise((finish) => starts.push({ ...settings, finish }));
    const note = (act) => (priority) => told.push(priority ?? act);
    return { result, touch: note("touch"), stop: note("stop"), cancel: note("cancel") };
  };
  return { told, starts, start };
}

test("what was found goes in the call that changes the position", async () => {
  const heard = [];
  const inquiry = new Inquiry({ onAnalysis: ({ position }) => heard.push(position) });
  inquiry.watch("nim 3");
  await until(inquiry, () => !inquiry.busy);
  assert.equal(inquiry.watch("nim 3").grundy, 3);
  assert.equal(inquiry.busy, false);
  assert.equal(inquiry.watch("nim 3", { moves: true }).grundy, 3);
  assert.equal(inquiry.watch("nim 4"), null);
  assert.equal(inquiry.watch("nim 5"), null);
  await until(inquiry, () => !inquiry.busy);
  assert.equal(inquiry.found.grundy, 5);
  assert.deepEqual(heard, ["nim 3", "nim 5"]);
  assert.equal(inquiry.watch(null), null);
});

test("a search out of reach stalls, goes on with partial results, and stops", async () => {
  const inquiry = new Inquiry();
  inquiry.watch(OUT_OF_REACH, { budgetMs: 1 });
  assert.equal(inquiry.progress, null);
  await until(inquiry, () => inquiry.stalled);
  assert.equal(inquiry.progress.stall, "out-of-time");
  inquiry.goOn();
  assert.equal(inquiry.progress.stall, null);
  await until(inquiry, () => inquiry.progress.nodes > 0);
  assert.deepEqual([inquiry.found.status, inquiry.found.grundy], ["running", null]);
  inquiry.stop();
  await until(inquiry, () => inquiry.stalled);
  assert.equal(inquiry.found.status, "out-of-time");
});

test("a position with too many moves to list is still valued", async () => {
  const inquiry = new Inquiry();
  inquiry.watch("nim 1000000", { moves: true });
  await until(inquiry, () => !inquiry.busy);
  assert.deepEqual([inquiry.found.grundy, inquiry.failure], [1_000_000, undefined]);
});

test("an answer that is no longer wanted never arrives", async () => {
  const [inquiry, { starts, start }, answers] = [new Inquiry(), puppet(), []];
  inquiry.run(start, 1000).then((answer) => answers.push(answer));
  const second = inquiry.run(start, 1000);
  starts[0].finish("old");
  starts[1].finish("new");
  assert.equal(await second, "new");
  assert.deepEqual(answers, []);
  inquiry.close();
  inquiry.run(start, 1000);
  assert.equal(starts.length, 2);
});

test("unseen, a job gets one turn; away, it ends, and starts anew on return", async () => {
  const [inquiry, { told, starts, start }] = [new Inquiry(), puppet()];
  inquiry.setPresence("away");
  const answer = inquiry.run(start, 1000);
  inquiry.setPresence("unseen");
  starts[0].onProgress(0.5);
  assert.deepEqual(inquiry.progress, { stall: null, nodes: 0, fraction: 0.5 });
  for (const presence of ["seen", "away", "seen"]) inquiry.setPresence(presence);
  assert.deepEqual(told, ["start background", "paused", "visible", "cancel", "start visible"]);
  starts[1].finish(7);
  assert.equal(await answer, 7);
});

test("an owner hears of changes and failures, and passes its presence on", async () => {
  const owner = new Store();
  const inquiry = owner.own(new Inquiry());
  inquiry.watch("nim x");
  await until(owner, () => owner.failure);
  assert.equal(owner.failure.name, "NotationError");
  inquiry.watch("nim 1");
  assert.equal(owner.failure, undefined);
  owner.setPresence("unseen");
  assert.equal(inquiry.presence, "unseen");
  owner.disown(inquiry);
  owner.setPresence("seen");
  assert.equal(inquiry.presence, "away");
});

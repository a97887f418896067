import assert from "node:assert/strict";
import { test } from "node:test";
import { startAnalysis } from "../../web/src/engine/analysis.ts";
import { ready } from "../../web/src/engine/index.ts";

await ready();

test("visible jobs go first wherever they stand in the queue, and paused ones wait", async () => {
  const priorities = ["paused", "background", "visible", "background", "visible", "background"];
  const ended = [];
  const jobs = priorities.map((priority, heap) => startAnalysis(`nim ${heap}`, { priority }));
  const ends = jobs.map(({ result }) =>
    result.then(({ grundy }) => ended.push(priorities[grundy])),
  );
  await Promise.all(ends.slice(1));
  assert.deepEqual(ended, ["visible", "visible", "background", "background", "background"]);
  jobs[0].touch("visible");
  await ends[0];
  assert.equal(ended.at(-1), "paused");
});

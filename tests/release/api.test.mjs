// Calls and their answers, as recorded from the first release. Results may gain fields.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const nimlab = await import("../../dist/nimlab.mjs");

/** `actual` without the fields that `expected` does not have, at every depth. */
function known(actual, expected) {
  if (typeof expected !== "object" || !expected || !actual) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => known(item, expected[index]));
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, known(actual[key], expected[key])]),
  );
}

test("every recorded call has its answer or its error", async () => {
  const lines = readFileSync(new URL("api.jsonl", import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/);
  assert.ok(lines.length > 100);
  for (const { call, ...expected } of lines.map((line) => JSON.parse(line))) {
    const [name, ...values] = call;
    const actual = await nimlab[name](...values).then(
      (answer) => ({ answer }),
      (error) => ({ error }),
    );
    assert.deepEqual(known(actual, expected), expected, JSON.stringify(call));
  }
});

test("a search reports its progress, and ends at a time limit or a signal", async () => {
  const { outcome, status } = await nimlab.analyze("cram 9x9", { timeLimitMs: 20 });
  assert.deepEqual([outcome, status], [null, "out-of-time"]);

  const controller = new AbortController();
  const onProgress = ({ position, status, nodes }) => {
    if (position === "cram 9x9" && status === "running" && nodes > 0) controller.abort();
  };
  const search = nimlab.analyze("cram 9x9", { onProgress, signal: controller.signal });
  await assert.rejects(search, { name: "AbortError" });
});

test("configure caps the memory", async () => {
  nimlab.configure({ memoryMB: 1 });
  assert.equal((await nimlab.analyze("chomp 14x14")).status, "out-of-memory");
  assert.throws(() => nimlab.configure({ memoryMB: 0 }), RangeError);
});

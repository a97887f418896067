import assert from "node:assert/strict";
import { test } from "node:test";
import { startAnalysis } from "../../web/src/engine/analysis.ts";
import { ready, rules } from "../../web/src/engine/index.ts";

await ready();

test("the source runs in Node, with the real rules and the real search", async () => {
  assert.equal(rules.canonical("NIM 1, 2"), "nim 1,2");
  assert.equal((await startAnalysis("cram 4x5", { book: false }).result).grundy, 2);
});

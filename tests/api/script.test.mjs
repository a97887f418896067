import assert from "node:assert/strict";
import { test } from "node:test";

test("the classic script loads without a DOM, as in server rendering, and its API works", async () => {
  await import("nimlab/dist/nimlab.js");
  assert.equal((await globalThis.nimlab.analyze("cram 4x5")).grundy, 2);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, play } from "../../web/src/api/index.ts";

test("an error from a search has its kind and values", async () => {
  await assert.rejects(analyze("cram ../."), {
    name: "NotationError",
    kind: "unequal-rows",
    values: { row: "2", count: "1", first: "2" },
    offset: 8,
  });
});

test("so has an error from the rules", async () => {
  await assert.rejects(async () => play("nim 3", "h1-4"), {
    kind: "take-out-of-range",
    values: { most: "3" },
  });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, bestMove } from "../../web/src/api/index.ts";
import { otherFamilies, presetsOf } from "../../web/src/page/state/presets.ts";
import "./game-helpers.ts";

test("the playground offers a game that its code never names", () => {
  assert.ok(otherFamilies().includes("subtraction"));
  assert.equal(presetsOf("subtraction")[0][0], "subtraction {1,2,3} 21");
});

test("the largest heap is solved where an index has 32 bits", async () => {
  assert.equal((await analyze("subtraction {1,2,3} 4294967295")).grundy, 3);
  assert.equal((await bestMove("subtraction {1,2,3} 4294967294"))?.move, "h1-2");
});

// The shapes of answers and errors.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as nimlab from "../../dist/nimlab.mjs";

const { analyze, bestMove, configure, gameLengths, legalMoves, play, shortestGame, threeRowChomp } =
  nimlab;

test("the module exports the API and nothing else", () => {
  const names =
    "addLanguage analyze bestMove configure digraphOf gameLengths gameTree legalMoves mark play render sequence shortestGame threeRowChomp";
  assert.equal(Object.keys(nimlab).join(" "), names);
});

test("the script is ASCII", () => {
  assert.ok(
    readFileSync(new URL("../../dist/nimlab.js", import.meta.url)).every((byte) => byte < 128),
  );
});

test("an analysis has exactly the documented fields", async () => {
  assert.deepEqual(await analyze("NIM 1, 2"), {
    position: "nim 1,2",
    outcome: "N",
    grundy: 3,
    basis: "theorem",
    status: "done",
  });
});

test("values up to 2^32 - 1 stay positive numbers", async () => {
  assert.equal((await analyze("nim 4294967295")).grundy, 2 ** 32 - 1);
});

for (const position of ["nim 2,3", "chomp 3x4", "misere cram 3x3", "poset a<b, a<c + cram 2x3"]) {
  test(`analyze, legalMoves and play agree on ${position}`, async () => {
    const { moves, grundy } = await analyze(position, { moves: true });
    assert.deepEqual(
      await legalMoves(position),
      moves.map(({ move, position }) => ({ move, position })),
    );
    for (const option of moves) {
      assert.equal(await play(position, option.move), option.position);
      assert.equal((await analyze(option.position)).grundy, option.grundy);
    }
    const values = new Set(moves.map((option) => option.grundy));
    assert.ok(!values.has(grundy) && [...Array(grundy).keys()].every((value) => values.has(value)));
  });
}

test("bestMove wins, resists, or has no move", async () => {
  const winning = await bestMove("nim 3,5,7");
  assert.deepEqual(Object.keys(winning).sort(), ["move", "outcome", "position", "proved"]);
  assert.deepEqual([winning.outcome, winning.proved], ["N", true]);
  assert.equal((await analyze(winning.position)).outcome, "P");
  const losing = await bestMove("nim 1,2,3");
  assert.deepEqual([losing.outcome, losing.proved], ["P", false]);
  assert.equal(await play("nim 1,2,3", losing.move), losing.position);
  assert.equal(await bestMove("chomp 1"), null);
  assert.equal(await bestMove("misere nim 0"), null);
});

test("bad text rejects with a NotationError whose offset counts UTF-16 units", async () => {
  const text = "poset 𝐚<𝐛, ?";
  const calls = [analyze, bestMove, legalMoves, gameLengths, shortestGame, (bad) => play(bad, "a")];
  for (const call of calls) {
    const error = await call(text).catch((error) => error);
    assert.ok(error instanceof Error);
    assert.deepEqual([error.name, error.offset], ["NotationError", text.indexOf("?")]);
  }
  await assert.rejects(play("cram 2x2", "a1-b2"), { name: "NotationError" });
  await assert.rejects(analyze(`nim ${"1,".repeat(1e6)}`), { name: "NotationError" });
});

test("lists past their cap reject with a LimitError, and the position stays playable", async () => {
  const huge = "nim 4000000000,5";
  await assert.rejects(legalMoves(huge), { name: "LimitError" });
  await assert.rejects(analyze(huge, { moves: true }), { name: "LimitError" });
  await assert.rejects(gameLengths(huge), { name: "LimitError" });
  assert.equal(await play(huge, (await bestMove(huge)).move), "nim 5,5");
});

test("arguments of the wrong kind are refused by name", async () => {
  await assert.rejects(analyze(7), { name: "TypeError", message: /position/ });
  await assert.rejects(play("nim 1"), { name: "TypeError", message: /move/ });
  await assert.rejects(analyze("nim 1", { timeLimitMs: "soon" }), /timeLimitMs/);
  for (const a of [-1, 1.5, "5"]) await assert.rejects(threeRowChomp(a), RangeError);
  assert.equal(await threeRowChomp(2 ** 32 + 5), null);
  assert.throws(() => configure({ memoryMB: 0 }), RangeError);
});

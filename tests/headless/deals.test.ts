// With PIN=1 in the environment, deals that the table lacks are added to it. No line may change.

import assert from "node:assert/strict";
import { appendFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { analyze } from "../../web/src/api/index.ts";
import { rules } from "../../web/src/engine/index.ts";
import { Practice } from "../../web/src/page/practice/practice.ts";
import { readPracticeState, writePracticeState } from "../../web/src/page/practice/state.ts";
import { unattended } from "../../web/src/state/exercise/exercise.ts";
import { KINDS, readSetting } from "../../web/src/state/exercise/setting.ts";
import { taskOf } from "../../web/src/state/exercise/task.ts";
import { referenceRows } from "../api/reference.mjs";
import { memory, refusing, until } from "./exercises.ts";

const dealt = (attributes) => unattended((inquiry) => taskOf(readSetting(attributes), inquiry));
const decks = rules.decks().map(([name]) => name);

test("each seed deals what it always has, for every game, kind and level", async () => {
  const pinned = new Map(
    referenceRows("deals").map(({ position, ...deal }) => [
      Object.values(deal).join("\t"),
      position,
    ]),
  );
  for (const game of ["-", "misere nim", ...decks]) {
    for (const kind of KINDS.filter((kind) => kind !== "rebuild" || game === "-")) {
      for (const [level, seed] of [
        [1, 1],
        [2, 7],
        [3, 4294967295],
      ]) {
        const name = [game, kind, level, seed].join("\t");
        const { position } = await dealt({ game: game.replace(/^-$/, ""), kind, level, seed });
        if (process.env.PIN && !pinned.has(name))
          appendFileSync("tests/data/deals.tsv", `${name}\t${position}\n`);
        else assert.equal(position, pinned.get(name), name);
        pinned.delete(name);
      }
    }
  }
  assert.deepEqual([...pinned.keys()], []);
});

test("without a game, a number deals the puzzle of its Practice link", async () => {
  const [, ...lines] = readFileSync("tests/release/samples/practice-links-1.tsv", "utf8")
    .trim()
    .split(/\r?\n/);
  for (const [state, position] of lines.map((line) => line.split("\t")))
    assert.equal((await dealt(readPracticeState(state))).position, position, state);
});

test("every deck gives a class varied exercises, and lists that hold both P and N", async () => {
  for (const game of decks) {
    for (const level of [1, 2, 3]) {
      const positions = new Set();
      for (let seed = 0; seed < 16; seed++)
        positions.add((await dealt({ game, level, seed })).position);
      assert.ok(positions.size >= 8, `${game} ${level}: ${[...positions].join("; ")}`);
      const { scenes } = await dealt({ kind: "which", game, level, seed: 3 });
      const outcomes = await Promise.all(
        scenes.map(async ({ position }) => (await analyze(position)).outcome),
      );
      assert.equal(scenes.length, level > 1 ? 6 : 4, `${game} ${level}`);
      assert.deepEqual([...new Set(outcomes)].sort(), ["N", "P"]);
    }
  }
});

test("a Practice address is read back as it was written, and a damaged one says so", () => {
  for (const state of ["move-2-17", "all-moves-3-999999999", "which-1-2-chomp"]) {
    const deal = readPracticeState(state);
    assert.deepEqual([writePracticeState(deal), deal.whole], [state, true]);
  }
  for (const state of ["moves-1-1", "move-4-1", "move-1-1-chess", "all-1-1", "nimber"])
    assert.equal(readPracticeState(state).whole, false, state);
});

test("Practice remembers what was solved, in any tab, and leaves a later version alone", async () => {
  const solve = (practice, state) => {
    practice.open(readPracticeState(state));
    practice.record({ score: 1, state: "damaged" });
  };
  const keeper = memory(readFileSync("tests/data/samples/practice-1.json", "utf8"));
  const [one, other] = [new Practice(keeper), new Practice(keeper)];
  solve(one, "move-1-1");
  solve(other, "move-1-2");
  const later = new Practice(keeper);
  later.open(readPracticeState("nimber-2-17"));
  assert.deepEqual([later.solvedCount, later.isSolved, other.isKept], [4, true, true]);
  await until(later, () => later.dealt);
  assert.deepEqual(later.dealt.work.items[0].answers, [{ answer: "7" }]);
  later.open(readPracticeState("move-1-1"));
  await until(later, () => later.dealt);
  assert.equal(later.dealt.work, undefined);

  const newer = memory('{"version":2}');
  for (const [store, isKept] of [
    [newer, false],
    [refusing, false],
    [memory("{"), true],
    [memory("7"), true],
  ]) {
    const practice = new Practice(store);
    solve(practice, "move-1-1");
    assert.deepEqual([practice.solvedCount, practice.isKept], [1, isKept]);
  }
  assert.equal(newer.text, '{"version":2}');
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, sequence } from "../../web/src/api/index.ts";
import { reasonsOf } from "../../web/src/boards/reasons.ts";
import { ready } from "../../web/src/engine/index.ts";
import { readLabState, writeLabState } from "../../web/src/page/lab/state.ts";
import { tableOf } from "../../web/src/state/table/families.ts";
import { SeriesValues } from "../../web/src/state/why-series.ts";
import { until } from "./exercises.ts";

await ready();

async function settled(attributes) {
  const table = tableOf(attributes);
  await table.settle();
  return table;
}

test("a sequence has a null where there is no position, and says how sure its period is", async () => {
  assert.deepEqual(await sequence("subtraction {1} {n-1}", 5), {
    values: [null, 0, 1, 0, 1],
    period: { start: 1, length: 2, proved: true },
  });
  assert.deepEqual((await sequence("kayles {n}", 160)).period, {
    start: 71,
    length: 12,
    proved: false,
  });
  assert.equal((await analyze("kayles 4294967295")).grundy, 8);
});

test("when time runs out it has the values so far", async () => {
  const { values } = await sequence("grundy {n}", 1_000_000, { timeLimitMs: 200 });
  assert.deepEqual([values.length, values.at(-1)], [1_000_000, null]);
});

test("bad arguments are refused", async () => {
  await assert.rejects(sequence("kayles 3", 5), { name: "NotationError", kind: "no-hole" });
  await assert.rejects(sequence("nim {n},{m}", 5), { kind: "two-letters", offset: 8 });
  for (const count of [-1, 1.5, "5", 1e9])
    await assert.rejects(sequence("nim {n}", count), RangeError);
});

test("a table proves a period that lies far beyond its cells", async () => {
  const table = tableOf({ family: "octal 0.16 {n}", n: "0-19" });
  table.start();
  await until(table, () => table.period?.proved);
  assert.match(
    table.caption(),
    /From n = 105,351 on they repeat every 149,459\. This is proved\.$/,
  );
});

test("a period without a theorem is one so far", async () => {
  const table = await settled({ family: "nim {n},{n}", misere: true, n: "1-40" });
  assert.match(table.caption(), /So far, from n = 2 on, they repeat every 1\. This is not proved/);
  assert.deepEqual(table.records()[1], [1, "misere nim 1,1", "N", 1, "theorem"]);
});

test("a long range has all its values in the CSV", async () => {
  const table = await settled({ family: "kayles {n}", n: "10-2009" });
  assert.deepEqual([table.entries.length, table.records().length], [1000, 2001]);
  assert.deepEqual(table.records()[1], [10, 2]);
});

test("two holes make a grid", async () => {
  const table = await settled({ family: "nim {n},{m-1}", n: "2,5", m: "0-2" });
  assert.deepEqual(
    table
      .records()
      .slice(1)
      .map((record) => record[4]),
    [null, 2, 3, null, 5, 4],
  );
  assert.throws(() => tableOf({ family: "nim {n},{m}", n: "0-400" }), /39/);
  assert.throws(() => tableOf({ family: "kayles n" }), /needs a hole/);
});

test("a pattern survives the Lab's part of a link", () => {
  const choices = { pattern: "subtraction {1,3} {n},{m}", n: "1,4-6", m: "" };
  assert.deepEqual(readLabState(writeLabState("pattern", choices)).choices, choices);
});

test("the reasons for a heap are its mex and its period", async () => {
  const series = new SeriesValues();
  series.follow(reasonsOf("subtraction {1,3,4} 23"));
  await until(series, () => series.repetition);
  assert.deepEqual(series.mex, {
    options: [
      ["22", 1],
      ["20", 2],
      ["19", 3],
    ],
    value: 0,
  });
  assert.deepEqual(series.repetition, { start: 0, length: 7, at: 23, like: 2 });
});

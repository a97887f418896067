import assert from "node:assert/strict";
import { test } from "node:test";
import { csvParseRows } from "d3-dsv";
import { toCsv } from "../../web/src/state/csv.ts";
import { citedCram } from "../../web/src/state/table/cited.ts";
import { describeEntry, legendOf, legible } from "../../web/src/state/table/entry.ts";
import { tableOf } from "../../web/src/state/table/families.ts";
import { describeBites } from "../../web/src/state/table/rectangles.ts";
import { referenceRows } from "../api/reference.mjs";
import { until } from "./exercises.ts";

const WORDS = { P: "P", N: "N" };
const entry = (table, position) => table.entries.find((it) => it.position === position);

async function filled(attributes) {
  const table = tableOf(attributes);
  assert.equal(table.isComplete, false);
  table.start();
  await until(table, () => table.isComplete);
  return table;
}

test("each Cram cell says what it rests on, and a cited value is never among the proved", async () => {
  const table = tableOf({ rows: "3,4,7", columns: "3,4,9,11,15" });
  await table.settle();
  const said = (position) => describeEntry(entry(table, position));
  assert.match(said("cram 3x3"), /value 0, computed/);
  assert.match(said("cram 4x4"), /value 0, follows from a theorem/);
  assert.equal(said("cram 7x9"), "cram 7x9: value 1, only cited");
  assert.equal(said("cram 7x11"), "cram 7x11: not known");
  assert.match(said("cram 4x15"), /wins, follows from a theorem; value 4, only cited/);
  const record = table.records().find(([position]) => position === "cram 7x9");
  assert.deepEqual(record.slice(1, 5), [undefined, undefined, "cited", 1]);
  assert.match(legendOf(table.entries, WORDS).source, /not checked.*Lemoine and Viennot/);
});

test("a citation shows until a search has the value, and then nowhere", async () => {
  const table = tableOf({ rows: "5", columns: "7" });
  const [cell] = table.entries;
  assert.deepEqual(legible(cell, WORDS), { text: "(1)", standing: "cited" });
  await table.settle({ book: false, timeLimitMs: 600_000 });
  assert.deepEqual(legible(cell, WORDS), { text: "1", standing: "search", aside: undefined });
  assert.equal(legendOf(table.entries, WORDS).source, undefined);
  assert.deepEqual(table.records()[1], ["cram 5x7", "N", 1, "search", undefined, null]);
});

test("a table that is stopped stays incomplete, and Go on finishes it", async () => {
  const table = tableOf({ family: "cram-row", length: "300" });
  table.start();
  table.inquiry.stop();
  await until(table, () => table.inquiry.stalled);
  assert.equal(table.isComplete, false);
  assert.ok(table.values.includes(null));
  table.inquiry.goOn();
  await until(table, () => table.isComplete);
  assert.ok(!table.values.includes(null));
});

test("the citations are the published values", () => {
  const cited = referenceRows("cram_rectangles").flatMap(({ position, grundy, outcome }) => {
    const value = citedCram(...position.match(/\d+/g).map(Number));
    return value === undefined ? [] : [[value, grundy === "-" ? outcome : Number(grundy)]];
  });
  const sides = Array.from({ length: 32 }, (_, at) => at + 1);
  const all = sides.flatMap((rows) =>
    sides.filter((columns) => citedCram(rows, columns) !== undefined),
  );
  assert.equal(cited.length, all.length);
  assert.ok(all.length > 20);
  for (const [ours, published] of cited) assert.equal(ours, published);
});

test("one row has period 34, and its lines follow the room until a width is chosen", async () => {
  const table = await filled({ family: "cram-row" });
  assert.match(table.caption(), /34 to a line\. From n = 53 on they repeat every 34\./);
  assert.equal(table.lines.flatMap(({ cells }) => cells.filter((it) => it.isException)).length, 7);
  const known = referenceRows("cram_strips").filter(({ position }) => entry(table, position));
  assert.ok(known.length > 30);
  for (const { position, grundy } of known)
    assert.equal(entry(table, position).proved.grundy, +grundy);

  table.room = 14;
  assert.deepEqual([table.width, table.choices], [17, { width: "" }]);
  table.setWidth(20);
  assert.deepEqual([table.lines[1].before, table.choices], [20, { width: "20" }]);
  assert.equal(tableOf({ family: "cram-row", width: "20" }).width, 20);
});

test("Chomp bars have all their winning bites, and a wide table is cut into even bands", async () => {
  const table = await filled({ family: "chomp", rows: "1,3,8", columns: "1,3,10" });
  const said = (position) =>
    describeEntry(entry(table, position), describeBites(entry(table, position)));
  assert.match(said("chomp 1x1"), /value 0.*no winning bite/);
  assert.match(said("chomp 3x3"), /value 5.*winning bite b2$/);
  assert.match(said("chomp 8x10"), /value 51.*winning bite \w+ or \w+$/);
  const widths = (most) =>
    tableOf({ family: "chomp" })
      .bands(most)
      .map(([line]) => line.length);
  assert.deepEqual([widths(13), widths(12), widths(6)], [[13], [7, 6], [5, 5, 3]]);
  assert.equal(widths(0).length, 13);
});

test("the atlas has every region, and is filtered by value and by label", async () => {
  const table = await filled({ family: "regions", value: "2", label: "[1/2]" });
  const shown = () => table.shown.map(({ position }) => position);
  assert.ok(shown().includes("cram ....") && !shown().includes("cram ../.."));
  assert.deepEqual(table.choices, { value: "2", label: "1/2" });
  table.filter("value", "");
  table.filter("label", "");
  assert.ok(shown().includes("cram ../.."));
  assert.equal(table.records().length, 1 + 533);
});

test("three-row lists end or repeat, and are paged", async () => {
  const table = await filled({ family: "three-row", a: "4" });
  assert.match(table.caption(), /4 P-positions\. The list ends at \(4, 7, 7\)/);
  table.setTopRow(120);
  assert.equal(table.isComplete, false);
  await until(table, () => table.isComplete);
  assert.match(table.caption(), /From b = 170 on, c \u2212 b has period 2: 72, 70\./);
  assert.equal(table.position(table.listed[6]), "chomp 242,170,120");
  table.turnTo("first");
  table.turnTo("previous");
  assert.equal(table.listed[0].x, 120);
});

test("misere changes the values of Cram, and is refused for Chomp", async () => {
  const table = await filled({ rows: "2-4", columns: "2-6", misere: true });
  const known = referenceRows("cram_misere").filter(({ position }) => entry(table, position));
  assert.ok(known.length > 5);
  for (const { position, grundy } of known)
    assert.equal(entry(table, position).proved.grundy, +grundy);
  assert.equal(tableOf({ rows: "7", columns: "9", misere: true }).entries[0].cited, undefined);
  for (const attributes of [
    { family: "cram-row", length: "1" },
    { family: "regions", cells: "1" },
  ]) {
    const lone = await filled({ ...attributes, misere: true });
    assert.equal(lone.entries[0].proved.grundy, 1);
    assert.match(lone.caption(), /whoever moves last loses/);
  }
  for (const family of ["chomp", "three-row"])
    assert.throws(() => tableOf({ family, misere: true }), /misère already/);
});

test("text stays text in a CSV, whichever sign the spreadsheet splits at", () => {
  const fields = ["=1+1", " @a", "x;-1", "y\t+1", 'say "a,b"\n=1', "Žužić", -1, null];
  const csv = toCsv([fields]);
  assert.ok(csv.startsWith("\ufeff") && csv.endsWith("\r\n"));
  assert.deepEqual(csvParseRows(csv.slice(1)), [
    ["'=1+1", "' @a", "x;'-1", "y\t'+1", `say "a,b"\n'=1`, "Žužić", "-1", ""],
  ]);
  assert.equal(toCsv([["cram 2x2", 0]]), "cram 2x2,0\r\n");
});

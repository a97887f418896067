import assert from "node:assert/strict";
import { test } from "node:test";
import { exerciseFigure } from "../../web/src/figures/exercise.ts";
import { settledTable, tableFigure, tableRows } from "../../web/src/figures/table.ts";
import { layersOf } from "../../web/src/picture/layers.ts";
import { KINDS } from "../../web/src/state/exercise/setting.ts";

const words = (still) => layersOf(still, "light").flatMap(({ shape }) => shape.text ?? []);

test("a table's rows keep proved, cited and unknown apart", async () => {
  const table = await settledTable({ rows: "4,7", columns: "4,9,15" });
  const { rows, notes } = tableRows(table, { P: "L", N: "W" });
  const written = (cell) => cell.text + (cell.letter ?? "") + (cell.aside ?? "");
  assert.deepEqual(
    rows.map((row) => row.map(written).join(" ")),
    ["× 4 9 15", "4 0T 1B WT(4)", "7 3B (1) ?"],
  );
  assert.match(notes.at(-1).text, /Cited, and not checked/);
});

test("every family has a picture, the same each time, that holds its values", async () => {
  for (const [attributes, expected] of [
    [{ rows: "3", columns: "3-4" }, ["0", "1"]],
    [{ family: "chomp", rows: "3", columns: "3" }, ["5", "b2"]],
    [{ family: "cram-row", length: "25", width: "10" }, ["20+"]],
    [{ family: "regions", cells: "4", value: "2" }, [" [1/2]"]],
    [{ family: "three-row", a: "120" }, ["(120, 170, 242)", "repeats for ever"]],
  ]) {
    const still = (await tableFigure(attributes))();
    assert.deepEqual((await tableFigure(attributes))(), still);
    for (const text of expected) assert.ok(words(still).includes(text), text);
    assert.ok(still.width <= 600, attributes.family);
  }
});

test("an exercise's picture does not depend on its answer", async () => {
  for (const kind of KINDS.filter((kind) => kind !== "rebuild")) {
    // The two look alike and differ in who wins. Only the rule tells them apart.
    const [lost, won] = await Promise.all(
      ["nim 1,1", "misere nim 1,1"].map(async (position) =>
        (await exerciseFigure({ kind, position }))(),
      ),
    );
    const drawn = ({ shapes }) => JSON.stringify(shapes).replace(/last (wins|loses)/, "");
    assert.equal(drawn(lost), drawn(won), kind);
  }
  const clues = (
    await exerciseFigure({ kind: "rebuild", position: "..br/..../.r../b.r.", prompt: "Mine" })
  )();
  assert.deepEqual(
    words(clues)
      .filter((text) => text.length < 5)
      .sort(),
    ["B", "B", "Mine", "R", "R", "R"],
  );
});

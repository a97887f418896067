import assert from "node:assert/strict";
import { test } from "node:test";
import { outlineOf } from "../../web/src/boards/outline.ts";
import { pieces } from "../../web/src/boards/picture.ts";
import { sceneOf } from "../../web/src/boards/scene.ts";
import { ready } from "../../web/src/engine/index.ts";
import { boardFigure } from "../../web/src/figures/board.ts";
import { layersOf } from "../../web/src/picture/layers.ts";
import { textWidth } from "../../web/src/picture/measure.ts";
import { toSvg } from "../../web/src/picture/svg.ts";

await ready();

const draw = async (attributes) => (await boardFigure(attributes))();

async function shapes(attributes, role) {
  const layers = layersOf(await draw(attributes), "light");
  return layers.filter(({ shape }) => role.test(shape.role));
}

const words = async (attributes, role) =>
  (await shapes(attributes, role)).flatMap(({ shape }) => shape.text ?? []);

const GAME = { position: "cram 3x5", moves: "b1-b2 c3-d3 d1-d2", paint: "yellow: a1 a2 a3 b3" };
const MIDGAME = { position: "cram 7x7", moves: "d1-d2 d3-d4 d5-d6 c7-d7 a4-b4 c3-c4 e4-f4 g4-g5" };
const FIGURES = [
  ...["dots", "crosses", "dominoes"].map((look) => ({ ...GAME, look })),
  { ...MIDGAME, regions: "value label" },
  { position: "nim 1,3,5,7", values: "binary", counts: "", coordinates: "", labels: "h2: second" },
  { position: "nim 5 + chomp 2x3 + cram 2x3", values: "binary" },
  { position: "chomp 4x6", mark: "b2", labels: "a3: short arm; d1: long arm", counts: "" },
  { position: "r..b/..r./b...", clues: "", labels: "b3: X; d1: Y", coordinates: "" },
  { position: "poset a<b, a<c", labels: "c: a long remark", spotlight: "least" },
];

test("figures fit a column, and no text leaves the picture or touches another", async () => {
  for (const attributes of FIGURES) {
    const still = await draw(attributes);
    assert.ok(still.width <= 600, attributes.position);
    const boxes = layersOf(still, "light").flatMap(({ shape, paint: { size }, place }) => {
      if (shape.kind !== "text") return [];
      const width = textWidth(shape.text, shape.role, size);
      const share = { start: 0, middle: 0.5, end: 1 }[shape.anchor ?? "middle"];
      const [left, top] = [place.x + shape.x - share * width, place.y + shape.y - size / 2];
      return { text: shape.text, left, top, right: left + width, bottom: top + size };
    });
    boxes.forEach((a, index) => {
      assert.ok(a.left >= 0 && a.top >= 0, a.text);
      assert.ok(a.right <= still.width && a.bottom <= still.height, a.text);
      for (const b of boxes.slice(0, index)) {
        const isApart =
          a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
        assert.ok(isApart, `${a.text} and ${b.text}`);
      }
    });
  }
});

test("paint covers the pieces named, however they are written", async () => {
  for (const [position, paint, names] of [
    ["cram 3x3", " Yellow : B3,c3 ;", ["b3", "c3"]],
    ["chomp 3,1", "red: a2; gray: a2", ["a2"]],
    ["nim 2,3", "green: h2", ["h2"]],
    ["poset subsets 2", "blue: {1, 2} {2}", ["{1;2}", "{2}"]],
    ["poset subsets 2", "blue: {1;2}", ["{1;2}"]],
    ["nim 2 + cram 2x2", "red: 2: a1", ["2:a1"]],
  ]) {
    const [{ shape, place }, ...others] = await shapes({ position, paint }, /^paint/);
    const boxes = pieces(sceneOf(position))
      .filter(({ name }) => names.includes(name))
      .map(({ box }) => ({ ...box, x: box.x - place.x, y: box.y - place.y }));
    const radius = { nim: 8, poset: 32 }[names[0].includes(":") ? "" : position.split(" ")[0]] ?? 0;
    const corners = (d) => new Set(d.split(/[MLz]/));
    assert.deepEqual(corners(shape.d), corners(outlineOf(boxes, 0, radius)), paint);
    assert.equal(others.length, 0);
  }
});

test("an outline joins boxes that share a side, goes round holes, and parts at a corner", () => {
  const loops = (grid) => {
    const cells = [...grid].flatMap((cell, at) =>
      cell === "." ? { x: 10 * (at % 4), y: 10 * Math.floor(at / 4), width: 10, height: 10 } : [],
    );
    return outlineOf(cells, 1, 0).split("z").filter(Boolean);
  };
  assert.deepEqual(loops("..#"), ["M19 1L19 9L1 9L1 1"]);
  assert.equal(loops(".../.#./...").length, 2);
  assert.equal(loops(".##/#.#/.##").length, 3);
});

test("a label stays text, and follows a piece that has been taken", async () => {
  const labels = "1: <b>&; 2: 1:2 é";
  const attributes = { position: "poset 1<2", moves: "2", labels };
  assert.deepEqual(await words(attributes, /tag-text/), ["<b>&", "1:2 é"]);
  assert.ok(!toSvg(await draw(attributes)).includes("<b>"));
});

test("regions carry their values and labels, and only similar ones share a tint", async () => {
  const attributes = {
    position: "cram ..#...#/#.#.#.#/###.###/..#####/..#..##",
    regions: "label value",
  };
  const written = await words(attributes, /^label$/);
  const pairs = written.flatMap((value, at) => (at % 2 ? [] : `${value} ${written[at + 1]}`));
  assert.deepEqual(pairs, ["1 [1]", "1 [1]", "0 [2]", "3 [2/3]"]);
  const tints = (await shapes({ ...MIDGAME, regions: "" }, /^tint/)).map(({ paint }) => paint.fill);
  assert.equal(new Set(tints.slice(0, 3)).size, 1);
  assert.notEqual(tints[3], tints[0]);
});

test("the binary table adds heaps or parts, and marks the odd columns", async () => {
  for (const [position, lines, odd] of [
    ["nim 1,3,5,7", ["001", "011", "101", "111", "000"], 0],
    ["nim 3,5", ["011", "101", "110"], 2],
    ["nim 1,3 + cram 1x2", ["10", "01", "11"], 2],
    ["nim 4294967295", ["1".repeat(32), "1".repeat(32)], 32],
  ]) {
    const attributes = { position, values: "binary" };
    const digits = await shapes(attributes, /^digit/);
    const levels = [...new Set(digits.map(({ shape }) => shape.y))];
    const line = (y) => digits.map(({ shape }) => (shape.y === y ? shape.text : "")).join("");
    assert.deepEqual(levels.map(line), lines);
    assert.equal((await shapes(attributes, /odd/)).length, odd);
  }
});

test("counts, numbers and clues", async () => {
  assert.deepEqual(await words({ position: "nim 3,0,2000", counts: "" }, /count/), [
    "3",
    "0",
    "2,000",
  ]);
  assert.deepEqual(await words({ position: "chomp 2x3", moves: "b2", counts: "" }, /count/), [
    "3",
    "1",
  ]);
  assert.deepEqual(await words(GAME, /numeral/), ["1", "2", "3"]);
  assert.deepEqual(await words({ ...GAME, numbers: "false" }, /numeral/), []);
  for (const position of ["r../..b", "cram\r\n R . .\r\n . . B\r\n", "r.. ..b"])
    assert.deepEqual(await words({ position, clues: "" }, /numeral/), ["R", "B"]);
});

test("a wrong attribute gets a message that names it", async () => {
  for (const [attributes, message] of [
    [{ paint: "pink: a1" }, /no colour "pink"/],
    [{ paint: "red: a1 d1" }, /no piece "d1"/],
    [{ paint: "red a1" }, /"red a1" is not a colour and its pieces/],
    [{ paint: "red: a1-a2" }, /no piece "a1-a2"/],
    [{ paint: `red: ${"a1 ".repeat(10_001)}` }, /limit of 10,000/],
    [{ labels: "a1: X; Y" }, /"Y" is not a piece and its text/],
    [{ labels: `a1: ${"x".repeat(61)}` }, /"a1" is past the limit of 60/],
    [{ position: "chomp 2,1", labels: "b2: X" }, /no piece "b2"/],
    [{ position: "nim 1", paint: "red: h2" }, /no piece "h2"/],
    [{ position: "nim 1 + nim 2", paint: "red: h1" }, /"h1" needs the number of its part/],
    [{ position: "nim 1 + nim 2", labels: "3:h1: X" }, /no piece "3:h1"/],
    [{ regions: "nimber" }, /nimber/],
    [{ position: "nim 1", regions: "value" }, /only a board of Cram/],
    [{ position: "misere cram 2x2", regions: "value" }, /do not add/],
    [{ position: "misere nim 1 + nim 2", values: "binary" }, /do not add/],
    [{ values: "binary" }, /needs heaps, or a sum/],
    [{ position: "r./x.", clues: "" }, /row 2 has "x"/],
    [{ position: "r./...", clues: "" }, /row 2 has 3, and row 1 has 2/],
    [{ position: "r./..", clues: "", values: "moves" }, /takes no values/],
  ])
    await assert.rejects(draw({ position: "cram 3x3", ...attributes }), message);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import svgpath from "svgpath";
import { outlinesOf } from "../../web/src/picture/path-data.ts";

/** The same reading by a library, which knows all of the format. */
function expected(data) {
  const outlines = [];
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...at], _, x, y) => {
      const pairs = at.flatMap((_, index) => (index % 2 ? [] : [at.slice(index, index + 2)]));
      const towards = (end) => end.map((it, axis) => (it + 2 * at[axis]) / 3);
      const special = { H: [[at[0], y]], V: [[x, at[0]]] }[command];
      if (command === "M") outlines.push({ start: at, steps: [], isClosed: false });
      else if (command === "Z") outlines.at(-1).isClosed = true;
      else if (command === "Q")
        outlines.at(-1).steps.push([towards([x, y]), towards(pairs[1]), pairs[1]]);
      else outlines.at(-1).steps.push(special ?? pairs);
    });
  return outlines;
}

const rounded = (value) =>
  JSON.stringify(value, (_, it) => (typeof it === "number" ? Math.round(it * 1e6) : it));

for (const data of [
  "",
  "M1 2L3 4 5 6H7V8zm1 1 2 2h-3v.5l-1.5.5-1e-1,2Z",
  "M9 9c3.8 0 4.6 4.5 4.6 7.5s-1.4 5.5-4.6 5.5-4.6-2.5-4.6-5.5 .8-7.5 4.6-7.5z",
  "M0 0h2s1 1 2 0q0 8-5 16Q1 2 3 4C1 1 2 2 3 0S5 5 6 0",
  "M4 0h9a4 4 0 0 1 4 4v2a4 4 0 0 1 -4 4A4 4 0 0 0 9 6",
  "m-4.5 0a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0z",
  "m-5 5a7 7 0 0 1 10-10a7 7 0 0 1-10 10l10-10",
  "M3.5 2a3 3 0 1 0 .1 0zM1 1a5 5 0 1 1 2 3a9 9 0 0 1 1 1a0 0 0 0 1 2 2",
])
  test(`the path "${data}" is read as svgpath reads it`, () => {
    assert.equal(rounded(outlinesOf(data)), rounded(expected(data)));
  });

test("a command that no picture uses is refused, not skipped", () => {
  assert.throws(() => outlinesOf("M0 0q1 1 2 0t2 0"), /command t/);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "../../web/src/boards/scene.ts";
import { diagramOf, withElement, withRelation } from "../../web/src/page/state/diagram.ts";
import { Draft } from "../../web/src/page/state/draft.ts";
import "./game-helpers.ts";

test("each game is drawn by pointing", () => {
  const cases = [
    ["nim 1,1", 1, 3, "nim 1,4"],
    ["nim 1,2", 1, 1, "nim 1,1"],
    ["chomp 2x3", 1, 1, "chomp 3,1"],
    ["chomp 3,1", 2, 1, "chomp 3,2,2"],
    ["misere cram #./..", 0, 0, "misere cram 2x2"],
  ];
  for (const [before, row, column, after] of cases) {
    const draft = new Draft(before);
    draft.pick(0, { part: 0, row, column });
    assert.equal(draft.text, after);
  }
});

test("a size that is typed digit by digit keeps the drawing, and is one step to undo", () => {
  const cases = { "cram ../.#/#.": `cram ../.#/#.${"/..".repeat(9)}`, "chomp 4,2": "chomp 4" };
  cases["chomp 4,2"] += ",2".repeat(11);
  for (const [before, after] of Object.entries(cases)) {
    const draft = new Draft(before);
    for (const rows of [Number.NaN, 1, 12]) draft.resize(0, "rows", rows);
    assert.equal(draft.text, after);
    draft.undo();
    assert.deepEqual([draft.text, draft.canUndo], [before, false]);
  }
});

test("Clear wipes every part, and Undo brings them back", () => {
  const drawn = "nim 1,2 + chomp 3,1 + cram #./.. + poset a<b";
  const draft = new Draft(drawn);
  draft.clear();
  assert.equal(draft.text, "nim 0,0 + chomp 2x3 + cram 2x2 + poset empty");
  draft.undo();
  assert.equal(draft.text, drawn);
});

test("an error names a place only in text that was typed", () => {
  const draft = new Draft("cram 2x2 no-mirror");
  for (const edit of [() => draft.addPart("nim 3"), () => draft.resize(0, "rows", 1e9)]) {
    edit();
    assert.ok(draft.error && draft.readable);
    assert.doesNotMatch(draft.error, /character \d/);
  }
  draft.type("nim 1,-2");
  assert.match(draft.error, /character 7/);
  assert.deepEqual([draft.readable, draft.scene.position], [false, "cram 2x2 no-mirror"]);
});

test("a name or relation that the diagram cannot take is refused for its true cause", () => {
  const diagram = diagramOf(sceneOf("poset a<b<c, {1,2}"));
  const names = {
    below: /word of the notation/,
    empty: /word of the notation/,
    a: /already is an element a/,
    "\uff41": /already is an element a/,
    "{1, 2}": /already is an element \{1,2\}/,
    "x<y": /made of letters/,
    "x + nim 3": /made of letters/,
  };
  for (const [name, cause] of Object.entries(names))
    assert.match(withElement(diagram, name).reason(), cause, name);
  assert.match(withRelation(diagram, ["c", "a"]).reason(), /cycle a < b < c < a/);
  assert.match(withRelation(diagram, ["a", "c"]).reason(), /already below/);
  assert.deepEqual(diagramOf(sceneOf(withElement(diagram, " "))).names.length, 5);
});

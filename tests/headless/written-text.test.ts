import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "../../web/src/state/written-text.ts";

const tag = (localName, attributes, ...children) => ({
  nodeType: 1,
  localName,
  attributes: Object.entries(attributes).map(([name, value]) => ({ name, value })),
  childNodes: children.map((data) => (data.nodeType ? data : { nodeType: 3, data })),
});
const read = (...children) => textOf(tag("nimlab-board", {}, ...children));

test("an editor's tags are lines, and slotted children are no part of the text", () => {
  const prompt = tag("em", { slot: "prompt" }, "Who wins?");
  assert.equal(
    read("cram", tag("br", {}), "\n#..", tag("p", {}, "..."), prompt),
    "cram\n#..\n...\n",
  );
});

test("only a tag that may be a relation gets advice about posets", () => {
  assert.throws(() => read("poset a", tag("b,", {})), /a below b/);
  assert.throws(() => read("nim 1 + poset x, a", tag("p", { q: "" })), /a below b/);
  for (const before of ["nim ", "cram 3x3", "", "poset "])
    assert.throws(() => read(before, tag("em", {}, "3")), /holds the tag <em>\. Take it out/);
});

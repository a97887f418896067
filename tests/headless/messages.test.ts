import assert from "node:assert/strict";
import { test } from "node:test";
import { addLanguage } from "../../web/src/api/index.ts";
import { inLanguage } from "../../web/src/text/language.ts";
import { section, woven } from "../../web/src/text/messages.ts";

const text = section("sample", {
  stop: "Stop",
  wins: "{{moves}} win.",
  left_one: "{{count}} match is left.",
  left_other: "{{count}} matches are left.",
});

addLanguage("qaa", { sample: { stop: "Halt" } });

test("holes take text as it is, numbers with separators, and lists with their conjunction", () => {
  assert.equal(text.wins({ moves: ["a1", "$&", "{{moves}}"] }), "a1, $& and {{moves}} win.");
  assert.equal(text.left({ count: 1 }), "1 match is left.");
  assert.equal(text.left({ count: 21000 }), "21,000 matches are left.");
});

test("a language is found by its tag, lasts for one piece of work, and falls back to English", () => {
  const words = () => [text.stop, text.left({ count: 2 })];
  assert.deepEqual(inLanguage("QAA-HR", words), ["Halt", "2 matches are left."]);
  assert.deepEqual(inLanguage("qab", words), ["Stop", "2 matches are left."]);
  assert.throws(() => inLanguage("qaa", () => assert.fail()));
  assert.equal(text.stop, "Stop");
});

test("a hole can hold something other than text", () => {
  const button = {};
  assert.deepEqual(woven(text.wins, { moves: button }), ["", button, " win."]);
});

test("a language is added to, a narrower one falls back to it, and an empty entry is a missing one", () => {
  addLanguage("pt", { sample: { stop: "Parar", wins: "" } });
  addLanguage("pt", { sample: { left_one: "Resta {{ count }}.", left_other: null } });
  addLanguage("pt_BR", { sample: { stop: "Pare" }, later: { unknown: "{{x}}" } });
  const words = () => [text.stop, text.left({ count: 1 }), text.left({ count: 2 })];
  assert.deepEqual(inLanguage("pt", words), ["Parar", "Resta 1.", "2 matches are left."]);
  assert.deepEqual(inLanguage("pt-br", words), ["Pare", "Resta 1.", "2 matches are left."]);
  assert.equal(
    inLanguage("pt", () => text.wins({ moves: ["a", "b"] })),
    "a and b win.",
  );
});

test("a faulty language is refused whole, with the place of the fault", () => {
  for (const [tag, messages, cause] of [
    ["not a tag", {}, /"not a tag" is not a language tag/],
    [undefined, {}, /is not a language tag/],
    ["fr", "{}", /object of sections/],
    ["fr", { sample: ["Stop"] }, /section "sample"/],
    ["fr", { sample: { stop: "Halte", wins: 3 } }, /sample\.wins must be a string/],
    ["fr", { sample: { stop: "x".repeat(2001) } }, /at most 2000/],
    ["fr", { sample: { stop: "Halte", left_many: "{{n}}" } }, /left_many has no hole \{\{n\}\}/],
  ])
    assert.throws(() => addLanguage(tag, messages), { name: "TypeError", message: cause });
  assert.equal(
    inLanguage("fr", () => text.stop),
    "Stop",
  );
});

test("in a language that runs from the right, what fills a hole keeps its direction", () => {
  addLanguage("he", { sample: { wins: "\u05d0 {{moves}}" } });
  assert.equal(
    inLanguage("he", () => text.wins({ moves: "(1, 2)" })),
    "\u05d0 \u2068(1, 2)\u2069",
  );
});

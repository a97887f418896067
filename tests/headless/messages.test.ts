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

// The built languages, as the package offers them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("a language may be imported before the module or after it", async () => {
  await import("nimlab/hr");
  const { render } = await import("nimlab");
  const titleIn = async (lang) =>
    /<title>(.*?)</.exec(await render("tree", { position: "nim 2", lang }))[1];
  assert.equal(await titleIn("hr"), "Stablo igre za nim 2");
  assert.equal(await titleIn("pl"), "Game tree of nim 2");
  await import("nimlab/pl");
  assert.equal(await titleIn("pl"), "Drzewo gry dla nim 2");
});

test("the script holds no other language, nor a second English for Rust's errors", () => {
  const script = readFileSync("dist/nimlab.js", "utf8");
  const { error } = JSON.parse(readFileSync("dist/languages/en.json", "utf8"));
  for (const words of ["Stablo igre", "Drzewo gry", error["unclosed-bracket"]])
    assert.ok(!script.includes(words), words);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { attributesOf, elementsOf } from "../../web/src/bake/page.ts";
import { render } from "../../web/src/figures/render.ts";
import { article, compile, noLatex } from "./tex.mjs";

const page = elementsOf(readFileSync("web/lessons/figures.html", "utf8"));
const GALLERY = page
  .filter(({ tagName }) => tagName.startsWith("nimlab-"))
  .map((element) => [element.tagName.slice("nimlab-".length), attributesOf(element, page)]);

const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const colours = (text, pattern) =>
  [...new Set(text.match(pattern))].map((hex) => hex.slice(-6)).sort();

test("each figure of the gallery fits a column, stands alone, and is the same in both formats", async () => {
  assert.ok(GALLERY.length >= 10);
  for (const [figure, attributes] of GALLERY) {
    const svg = await render(figure, attributes);
    assert.equal(await render(figure, attributes), svg);
    assert.match(svg, /^<svg xmlns=[^>]*><title>[^<]+<\/title>/);
    assert.doesNotMatch(svg, /style|class=|var\(|<script|foreignObject|NaN|undefined/);
    assert.ok(Number(svg.match(/ width="(\d+)"/)[1]) <= 600, attributes.position);

    const dark = await render(figure, attributes, { theme: "dark" });
    const tikz = await render(figure, attributes, { theme: "dark", format: "tikz" });
    assert.notEqual(dark, svg);
    assert.equal(count(tikz, /\\node/g), count(dark, /<text/g));
    assert.deepEqual(colours(tikz, /definecolor\{nimlab\w{6}/g), colours(dark, /"#\w{6}/g));
  }
});

test("the gallery, a tree of 100 nodes and the tables compile, and fit the page", {
  skip: noLatex,
}, async () => {
  const tree = { position: "chomp 4x7", merge: "none", depth: "2", "max-nodes": "100" };
  const figures = [
    ...GALLERY,
    ["tree", tree],
    ["table", { family: "chomp", rows: "1-4", columns: "1-13" }],
    ["table", { family: "cram-row" }],
    ["table", { family: "regions", cells: "1-6" }],
    ["table", { family: "three-row", a: "120" }],
  ];
  const parts = [];
  for (const [figure, attributes] of figures)
    parts.push(await render(figure, attributes, { format: "tikz" }));
  compile({ "main.tex": article(parts.join("\\clearpage\n")) });
});

test("a table in TikZ format is a tabular of its values", async () => {
  const tex = await render("table", { rows: "3", columns: "1-3" }, { format: "tikz" });
  assert.doesNotMatch(tex, /tikzpicture/);
  const [, row] = tex.match(/\\hline.*\n(.*)/);
  assert.deepEqual(row.match(/\d+/g), ["3", "1", "1", "0"]);
});

test("the names of elements stay text", async () => {
  const position = `poset ${["{{1},2}", "a_b", "\u00e9\u03b1", "\u0436"].join("<")}`;
  assert.doesNotMatch(await render("board", { position }), /\{\{|[^\n -~]/);
  const tikz = await render("board", { position }, { format: "tikz" });
  for (const name of [
    "$\\{$$\\{$1$\\}$,2$\\}$",
    "a\\_b",
    "\\'{e}$\\alpha$",
    "\\nimlabletter{0436}",
  ]) {
    assert.ok(tikz.includes(`{${name}};`), name);
  }
});

test("what is wrong is named", async () => {
  const cram = { position: "cram 2x2" };
  for (const [args, cause] of [
    [["game", cram], /game/],
    [["board", "cram 2x2"], /attributes/],
    [["board", cram, { format: "png" }], /png/],
    [["board", cram, { theme: "blue" }], /blue/],
    [["board", {}], /position/],
    [["board", { ...cram, paint: "red: z9" }], /z9/],
    [["board", { ...cram, paint: "mauve: a1" }], /mauve/],
    [["board", { ...cram, labels: ["a1"] }], /labels/],
    [["tree", { ...cram, branches: "a1-b2" }], /a1-b2/],
    [["table", { family: "chess" }], /chess/],
    [["board", cram, { signal: AbortSignal.abort() }], /AbortError/],
  ]) {
    await assert.rejects(render(...args), cause);
  }
});

test("numbers and flags mean what they do as properties", async () => {
  const given = { position: "nim 2", counts: true, coordinates: false, paint: undefined };
  assert.equal(
    await render("board", given),
    await render("board", { position: "nim 2", counts: "" }),
  );
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { hexColour } from "../../web/src/picture/inks.ts";
import { layersOf } from "../../web/src/picture/layers.ts";
import { textWidth, wrapText } from "../../web/src/picture/measure.ts";
import { circle, group, path, rect, text } from "../../web/src/picture/model.ts";
import { ROLES } from "../../web/src/picture/roles.ts";
import { toSvg } from "../../web/src/picture/svg.ts";
import { toTabular } from "../../web/src/picture/tabular.ts";
import { toTikz } from "../../web/src/picture/tikz.ts";
import { article, compile, noLatex } from "./tex.mjs";

const AT = { x: 20, y: 20 };
const BOX = { x: 0, y: 0, width: 40, height: 40 };
const still = (...shapes) => ({ title: "A picture", width: 100, height: 100, shapes });

const AWKWARD = [
  "</text><script>x</script>",
  "\\input{x} % # $ & _ ^ ~ {",
  '"a" -- `b` !` ^^M',
  "{{x}} {% y %}",
  "[2/3]",
  "\u0001\ud800 a\nb",
  "\u017e\u0111\u0105\u0142\u00ed \u03b1 \u0436 \u{1f600} \u2295",
];

function luminance(hex) {
  const linear = (at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

for (const scheme of ["light", "dark"]) {
  test(`the ${scheme} paints differ in grey from each other and a bare cell, and ink shows on them`, () => {
    const paints = ["red", "blue", "yellow", "green", "grey"].map((name) => `paint-${name}`);
    const greys = ["cell", ...paints].map((name) => luminance(hexColour(name, scheme)));
    const lightness = greys.map((grey) => 116 * Math.cbrt(grey) - 16).sort((a, b) => a - b);
    for (let at = 1; at < lightness.length; at++) {
      assert.ok(lightness[at] - lightness[at - 1] >= 6, `${lightness}`);
    }
    const ink = luminance(hexColour("ink", scheme)) + 0.05;
    for (const grey of greys) assert.ok(Math.max(ink / (grey + 0.05), (grey + 0.05) / ink) >= 2.9);
  });

  test(`every role has ${scheme} colours that a file can hold`, () => {
    const shapes = Object.keys(ROLES).map((role) => rect(`solid ${role}`, BOX));
    for (const { paint } of layersOf(still(...shapes), scheme)) {
      for (const colour of [paint.fill, paint.stroke])
        assert.match(colour ?? "#000000", /^#[\da-f]{6}$/);
    }
  });
}

test("groups pass on their place and tone, and a dark ground brightens a tone", () => {
  const inner = group([rect("solid", BOX), rect("solid win on-dark", BOX)], { x: 10, scale: 0.5 });
  const [plain, bright] = layersOf(
    still(group([inner], { role: "red", x: 1, y: 2, scale: 2 })),
    "light",
  );
  assert.deepEqual(plain.place, { x: 21, y: 2, scale: 1 });
  assert.equal(plain.paint.fill, hexColour("red", "light"));
  assert.equal(bright.paint.fill, hexColour("win", "dark"));
});

test("text is wrapped within its width, and loses no word", () => {
  const sentence =
    "Every move from a balanced position unbalances it, and so the second player wins.";
  const lines = wrapText(sentence, "prose", 200);
  assert.equal(lines.join(" "), sentence);
  assert.ok(lines.length > 2 && lines.every((line) => textWidth(line, "prose") <= 200));
});

test("text stays text in SVG", () => {
  for (const words of AWKWARD) {
    const svg = toSvg({ ...still(text("label", AT, words)), title: words });
    assert.deepEqual(svg.match(/<\w+/g), ["<svg", "<title", "<rect", "<text"]);
    assert.doesNotMatch(svg, /[^ -~]|\{[{%]|&#(1|55296);|style|var\(/);
  }
});

test("TikZ draws the outlines that SVG does", () => {
  const body = (shape) =>
    toTikz(still(shape))
      .split("\n")
      .at(-3)
      .replace(/^.*?\] /, "");
  assert.equal(body(rect("solid", BOX)), "(2.6,-2.6) rectangle (28.6,-28.6);");
  assert.equal(body(circle("solid", AT, 10)), "(15.6,-15.6) circle[radius=6.5];");
  assert.equal(
    body(path("solid", "M0 0h40v40z")),
    "(2.6,-2.6) -- (28.6,-2.6) -- (28.6,-28.6) -- cycle;",
  );
  assert.equal(
    body(path("stroke", "M0 0Q30 0 30 30")),
    "(2.6,-2.6) .. controls (15.6,-2.6) and (22.1,-9.1) .. (22.1,-22.1);",
  );
  assert.equal(body(rect("solid", BOX, 8)).match(/controls/g).length, 4);
});

test("awkward text and huge pictures compile, and fit the page", { skip: noLatex }, () => {
  const pictures = [
    { ...still(...AWKWARD.map((words) => text("label", AT, words))), title: AWKWARD.join() },
    { ...still(text("move", AT, "wide")), width: 90_000 },
    { ...still(text("move", AT, "tall")), height: 90_000 },
  ];
  const rows = AWKWARD.map((text) => [{ text }, { text: "1", aside: text.slice(0, 4) }]);
  const table = toTabular({ caption: "^^M", rows, notes: AWKWARD.map((text) => ({ text })) });
  const figures = [...pictures.map((picture) => toTikz(picture, "dark")), table];
  compile({ "main.tex": article(figures.join("\n")) });
});

// Runs the recipes of docs/print.md as they are printed, in a folder where the package is installed.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { compileIn, noLatex } from "../headless/tex.mjs";

const MANUAL = readFileSync("docs/print.md", "utf8").replaceAll("\r\n", "\n");
const block = (language) => MANUAL.match(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "s"))[1];

const folder = mkdtempSync(join(tmpdir(), "nimlab-recipes-"));
const read = (name) => readFileSync(join(folder, name), "utf8");
mkdirSync(join(folder, "node_modules"));
symlinkSync(resolve("."), join(folder, "node_modules/nimlab"), "junction");
after(() => rmSync(folder, { recursive: true }));

test("the recipe for LaTeX makes an article with three figures that fit", { skip: noLatex }, () => {
  writeFileSync(join(folder, "figures.mjs"), block("js"));
  writeFileSync(join(folder, "article.tex"), block("latex"));
  execFileSync(process.execPath, ["figures.mjs"], { cwd: folder });
  assert.match(read("arms.tex"), /\\begin\{tikzpicture\}.* A\};.* B\};/s);
  assert.match(read("rectangles.tex"), /\\begin\{tabular\}/);
  assert.match(
    compileIn(folder, "article"),
    /arms\.tex.*branches\.tex.*rectangles\.tex.*Output written/s,
  );
});

const noPython =
  !process.env.CI && !!spawnSync("python3", ["-V"]).error && "python3 is not installed";

test("the recipe for Python prints what it says, and writes its pictures", {
  skip: noPython,
}, () => {
  // The Rust tests have built the program.
  const programs = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");
  const env = { ...process.env, PATH: programs + delimiter + process.env.PATH };
  const options = { cwd: folder, env, encoding: "utf8" };
  assert.equal(execFileSync("python3", ["-c", block("python")], options), block("text"));
  for (const name of ["chomp-3x4.svg", "chomp-3x5.svg"])
    assert.match(read(name), /^<svg .*<\/svg>\n$/);
});

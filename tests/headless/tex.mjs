import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** For a test's `skip`. CI must have pdfLaTeX; elsewhere the tests that need it say so and pass. */
export const noLatex =
  !process.env.CI && !!spawnSync("pdflatex", ["-version"]).error && "pdflatex is not installed";

/** Compiles `main.tex` among these files, and gives the log. */
export function compile(files) {
  const folder = mkdtempSync(join(tmpdir(), "nimlab-tex-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return compileIn(folder, "main");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Fails unless the document compiles, and all of it fits its pages. */
export function compileIn(folder, name) {
  const flags = ["-interaction=batchmode", "-halt-on-error", "-no-shell-escape"];
  const { status } = spawnSync("pdflatex", [...flags, name], { cwd: folder });
  const log = readFileSync(join(folder, `${name}.log`), "latin1");
  assert.equal(status, 0, log.slice(-1500));
  assert.doesNotMatch(log, /Overfull|Float too large|Missing character/);
  return log;
}

export function article(body) {
  return `\\documentclass{article}\\usepackage{tikz}\\begin{document}\n${body}\n\\end{document}\n`;
}

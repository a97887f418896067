// The build's own guards, each shown what it is there to catch.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { build, transform } from "esbuild";
import { privateNames } from "../../scripts/build/private-names.mjs";
import { shrinkTemplates } from "../../scripts/build/templates.mjs";
import { circles, rustImports, upwardImports, webImports } from "../../scripts/check/circles.mjs";
import { openProgram } from "../../scripts/check/program.mjs";
import { tooNewInCss, tooNewInScript } from "../../scripts/check/too-new.mjs";
import { SYNTAX } from "../../scripts/oldest-browsers.mjs";

const scratch = mkdtempSync(join(tmpdir(), "nimlab-"));
after(() => rmSync(scratch, { recursive: true }));

function folderOf(files) {
  const root = mkdtempSync(join(scratch, "case-")).replaceAll("\\", "/");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

const named = (faults) => faults.map((fault) => fault.match(/: (\S+) is missing/)[1]);

test("a circle is found between folders, through different files and through types", () => {
  const files = { "api/a.ts": 'import "../engine/a.ts";', "engine/a.ts": "", "api/b.ts": "" };
  const sound = webImports(folderOf(files));
  assert.deepEqual([sound.length, circles(sound), upwardImports(sound)], [1, [], []]);
  const back = 'import type { B } from "../api/b.ts";';
  const circular = webImports(folderOf({ ...files, "engine/b.ts": back }));
  assert.equal(circles(circular).length, 1);
  assert.match(upwardImports(circular).join(), /engine\/b.ts imports api\/b.ts/);
});

test("a circle is found between a file and its subfolder, and between Rust modules", () => {
  const web = { "page/a.ts": 'import "./a/b.ts";', "page/a/c.ts": 'export * from "../a.ts";' };
  assert.equal(circles(webImports(folderOf(web))).length, 1);
  const rust = { "s/a.rs": "use super::b::B;", "s/b/mod.rs": "use super::Shared;" };
  assert.deepEqual(circles(rustImports(folderOf(rust))), []);
  const back = { ...rust, "s/b/c.rs": "use crate::s::a::{A, a};" };
  assert.equal(circles(rustImports(folderOf(back))).length, 1);
});

test("what the oldest browsers lack is named, in scripts, markup and styles", () => {
  const code = `declare const html: (text: TemplateStringsArray) => void;
    AbortSignal.any([]); AbortSignal.timeout(1); [1].toSorted(); URL.canParse("");
    document.body.showPopover(); document.body.checkVisibility?.(); requestIdleCallback(() => {});
    html\`<p class="a" popover>A popover here</p>\`;`;
  const file = `${folderOf({ "a.ts": code })}/a.ts`;
  const program = openProgram([file]);
  assert.deepEqual(named(tooNewInScript(program, program.getSourceFile(file))), [
    "any",
    "canParse",
    "showPopover",
    "requestIdleCallback",
    "popover",
  ]);
  const css = "a { user-select: none; color: light-dark(red, blue); } a:popover-open { gap: 0; }";
  assert.deepEqual(named(tooNewInCss("a", css)), ["user-select", "popover-open", "light-dark"]);
  assert.deepEqual(tooNewInCss("a", "a { -webkit-user-select: none; user-select: none; }"), []);
});

test("a lookbehind fails the build", async () => {
  await assert.rejects(transform("/(?<=a)b/.test(c)", { ...SYNTAX, logLevel: "silent" }));
});

test("shrunk templates keep their holes, their self-closing tags and a space between words", async () => {
  const hole = (name) => `\${${name}}`;
  const code = `html\`<b>a</b>
      <td title="" .x=${hole("x")}>b
      c</td>\`; svg\`<path
      d="M0 0 h1"/>\`; css\`a {
      color: red; }\`; css\`a { ${hole("y")};
      gap: ${hole("z")}; }\`;`;
  const { outputFiles } = await build({
    entryPoints: [`${folderOf({ "a.ts": code })}/a.ts`],
    plugins: [shrinkTemplates()],
    write: false,
  });
  assert.deepEqual(outputFiles[0].text.replace(/ +/g, " ").trim().split("\n"), [
    `html\`<b>a</b> <td title="" .x="${hole("x")}">b c</td>\`;`,
    'svg`<path d="M0 0 h1"/>`;',
    "css`a{color:red}`;",
    `css\`a { ${hole("y")}; gap: ${hole("z")}; }\`;`,
  ]);
});

test("only names that nobody else can read or write are shortened", () => {
  const code = `
    class Game { own = { inner: 1 }; adoptedCallback() {} }
    const { own } = new Game();
    JSON.stringify({ stored: { deep: own.inner } });
    Object.keys({ listed: 1 });
    const options = { bubbles: true };
    new Event("", options);
    (globalThis as { shelf?: { shared: number } }).shelf = { shared: 1 };
    const host: Window & { library?: { lent: number } } = window;
    const [table, key] = [{ indexed: host.library?.lent }, "" as "indexed"];
    export const uses = [table[key], { inWasm: 1 }.inWasm, { quoted: 1 }.quoted, "quoted"];`;
  const file = `${folderOf({ "web/src/a.ts": code })}/web/src/a.ts`;
  const names = privateNames(openProgram([file]), [file], (name) => name === "inWasm");
  assert.deepEqual(names, ["own", "inner"]);
});

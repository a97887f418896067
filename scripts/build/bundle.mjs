// From web/ to dist/: the script, the module, the program that bakes, and the site.

import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { build } from "esbuild";
import { SYNTAX } from "../oldest-browsers.mjs";
import { writeLanguages } from "./languages.mjs";
import { writeLessons } from "./lessons.mjs";
import { shadowLitGlobals } from "./lit-globals.mjs";
import { inOrderOfKind } from "./order.mjs";
import { GENERATED, PACKED } from "./wasm.mjs";

const BANNER =
  "/*! nimlab, MIT OR Apache-2.0. Holds lit (BSD-3-Clause, Google LLC) and talc (MIT, Shaun Beautement). */\n";
const BAKE_BANNER = `#!/usr/bin/env node\n${BANNER}/*! Also holds parse5 (MIT, Ivan Nikulin) and entities (BSD-2-Clause, Felix Boehm). */\n`;

/** These stand for the engine's core and the packed wasm until the minifiers are done. */
const [CORE, WASM] = ["NIMLAB_CORE", "NIMLAB_WASM"];

const [SCRIPT, CORE_ENTRY] = ["web/src/script.ts", "web/src/engine/core.ts"];
/** The bindings are always given a compiled module, so their ways of fetching one can go. */
const NO_FETCHING = { Request: "undefined", Response: "undefined", URL: "undefined" };

export async function bundleAll(dev) {
  const bundle = (entry, outfile, format = "iife") => bundleOne({ entry, outfile, format, dev });
  writeModule(
    "core",
    `export const [{ rules, Scheduler }, coreSource] = ${CORE};`,
    'export { rules, Scheduler } from "../engine/core.ts";\nexport const coreSource: string;',
  );
  writeModule(
    "wasm",
    `export const packedWasm = ${WASM};`,
    "export const packedWasm: [string, string];",
  );
  const [[core], ...bundles] = await Promise.all([
    bundle(CORE_ENTRY, "core.js", "cjs"),
    bundle(SCRIPT, "dist/nimlab.js"),
    bundle("web/src/module.ts", "dist/nimlab.mjs", "esm"),
    bundle("web/src/bake/main.ts", "dist/nimlab-bake.mjs", "esm"),
    bundle("web/src/page/lesson.ts", "dist/site/lessons.js"),
    bundle("web/src/page/main.ts", "dist/site/page.js"),
    bundle("web/src/page/embed/frame.ts", "dist/site/embed.js"),
    bundle("web/src/styles/lessons.css", "dist/site/lessons.css"),
  ]);
  // Side by side and letter for letter the same, the second copy costs next to nothing gzipped.
  const code = `(module=>{${core.text};return module.exports})({})`;
  const twice = `[${code},'${code.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}']`;
  // The wasm goes first: amid the code it would push all that gzip could refer to out of its window.
  const wasm = `const ${WASM}=${readFileSync(PACKED, "utf8")};`;
  const complete = (text, path) => {
    const banner = path.endsWith("bake.mjs") ? BAKE_BANNER : BANNER;
    const whole = (text.includes(WASM) ? wasm : "") + text.replace(CORE, () => twice);
    return banner + (path.endsWith(".mjs") ? whole : `"use strict";{${whole}}`);
  };

  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist/site", { recursive: true });
  for (const { path, text } of bundles.flat()) {
    writeFileSync(path, path.endsWith(".css") ? text : complete(text, path));
  }
  chmodSync("dist/nimlab-bake.mjs", 0o755);
  // index.mjs goes through this file, whose name is all that Node says when there is no build.
  const signpost = "dist/if-missing-nimlab-was-not-built-see-its-README.mjs";
  writeFileSync(signpost, 'export * from "./nimlab.mjs";\n');
  cpSync("dist/nimlab.js", "dist/site/nimlab.js");
  for (const name of readdirSync("web").filter((name) => name !== "src" && name !== "languages")) {
    cpSync(`web/${name}`, `dist/site/${name}`, { recursive: true });
  }
  await writeLanguages(toAscii);
  writeLessons();
}

/** Writes a generated module and its types. */
function writeModule(name, code, types) {
  writeFileSync(`${GENERATED}/${name}.js`, `${code}\n`);
  writeFileSync(`${GENERATED}/${name}.d.ts`, `${types}\n`);
}

async function bundleOne({ entry, outfile, format, dev }) {
  const { outputFiles } = await build({
    ...(entry === SCRIPT
      ? { stdin: { contents: await inOrderOfKind(entry), resolveDir: "." } }
      : { entryPoints: [entry] }),
    define: entry === CORE_ENTRY ? NO_FETCHING : {},
    outfile,
    format,
    bundle: true,
    external: ["node:*"],
    write: false,
    minify: !dev,
    ...SYNTAX,
    legalComments: "none",
    logLevel: "warning",
    plugins: [
      shadowLitGlobals,
      ...(dev ? [] : [(await import("./templates.mjs")).shrinkTemplates]),
    ],
  });
  return Promise.all(
    outputFiles.map(async ({ path, text }) => {
      if (path.endsWith(".css")) return { path, text };
      return { path, text: toAscii(dev ? text : await squeeze(text, format)) };
    }),
  );
}

/** Terser finds a few per cent that esbuild leaves. */
async function squeeze(code, format) {
  const { minify } = await import("terser");
  // Functions that it moved into their only caller would be made anew in each turn of a hot loop.
  const compress = { passes: 2, reduce_funcs: false };
  const options = { module: format !== "iife", ecma: 2020, compress };
  return (await minify(code, options)).code;
}

/**
 * A host may serve the script in any charset. Minifiers leave other characters in tagged templates
 * and regular expressions, and an escape means the same in both.
 */
function toAscii(code) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

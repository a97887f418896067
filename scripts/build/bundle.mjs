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
/** The bindings are given a compiled module, never an address, and nothing is disposed of by `using`. */
const LEAN_BINDINGS = {
  define: Object.fromEntries(
    ["Request", "Response", "URL", "Symbol.dispose"].map((name) => [name, "undefined"]),
  ),
  pure: ["console.warn"],
};

/** Unless it is a quick build, it writes the types too, and gives the source as TypeScript sees it. */
export async function bundleAll(dev) {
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
  const release = dev ? undefined : await prepareRelease();
  const bundle = (entry, outfile, format = "iife") => {
    const short = outfile.startsWith("dist/nimlab.") ? release?.short : undefined;
    return bundleOne({ entry, outfile, format, dev, ...short });
  };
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
  release?.writeTypes();
  return release?.program;
}

/** TypeScript takes seconds to load, which a quick build is spared. */
async function prepareRelease() {
  const { openProgram } = await import("../check/program.mjs");
  const { publicTypes, writeTypes } = await import("./types.mjs");
  const { shortening } = await import("./shortening.mjs");
  const program = openProgram();
  const types = publicTypes(program);
  const short = await shortening(program, types.values(), SCRIPT, CORE_ENTRY);
  return { program, short, writeTypes: () => writeTypes(types) };
}

/** Writes a generated module and its types. */
function writeModule(name, code, types) {
  writeFileSync(`${GENERATED}/${name}.js`, `${code}\n`);
  writeFileSync(`${GENERATED}/${name}.d.ts`, `${types}\n`);
}

async function bundleOne({ entry, outfile, format, dev, mangleProps, sources }) {
  const { outputFiles } = await build({
    ...(entry === SCRIPT
      ? { stdin: { contents: await inOrderOfKind(entry), resolveDir: "." } }
      : { entryPoints: [entry] }),
    ...(entry === CORE_ENTRY && !dev ? LEAN_BINDINGS : {}),
    outfile,
    format,
    bundle: true,
    external: ["node:*"],
    write: false,
    minify: !dev,
    mangleProps,
    ...SYNTAX,
    legalComments: "none",
    logLevel: "warning",
    plugins: [
      shadowLitGlobals,
      ...(dev ? [] : [(await import("./templates.mjs")).shrinkTemplates(sources)]),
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
  const compress = { passes: 2, unsafe_arrows: true, lhs_constants: false };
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

// From web/languages/ to dist/: a script for each language, and the files that translators start from.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const FOLDER = "web/languages";
const TEXT = "web/src/text";

/** The tags of the languages that nimlab comes with, besides English. */
export const TAGS = readdirSync(FOLDER).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []);

export function messagesOf(tag) {
  return JSON.parse(readFileSync(`${FOLDER}/${tag}.json`, "utf8"));
}

/** Every message of the pages. Like the other program, nimlab-bake itself speaks English. */
export async function englishMessages() {
  const files = readdirSync(TEXT, { recursive: true }).filter((name) => name.endsWith(".ts"));
  const imports = files.filter((name) => name !== "bake.ts").map((name) => `import "./${name}";`);
  const contents = `${imports.sort().join("")} export { english } from "./messages.ts";`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: TEXT },
    bundle: true,
    format: "esm",
    write: false,
  });
  const { english } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );
  const messages = {};
  for (const [id, text] of english) {
    const [section, key] = id.split(".");
    messages[section] = { ...messages[section], [key]: text };
  }
  return messages;
}

/** It is a classic script and a module alike. The shelf is that of web/src/api/languages.ts. */
function scriptOf(tag) {
  return `/*! nimlab (${tag}), MIT OR Apache-2.0. Translated by a model, and not reviewed by a native speaker. */
{const shelf=globalThis[Symbol.for("nimlab.languages")]??={languages:[],listeners:[]};
shelf.languages.push(${JSON.stringify([tag, messagesOf(tag)])});
for(const listener of shelf.listeners)listener()}
`;
}

export async function writeLanguages(toAscii) {
  mkdirSync("dist/languages");
  writeFileSync("dist/languages/en.json", `${JSON.stringify(await englishMessages(), null, 2)}\n`);
  for (const tag of TAGS) {
    cpSync(`${FOLDER}/${tag}.json`, `dist/languages/${tag}.json`);
    for (const folder of ["dist", "dist/site"])
      writeFileSync(`${folder}/nimlab.${tag}.js`, toAscii(scriptOf(tag)));
  }
  cpSync("dist/languages", "dist/site/languages", { recursive: true });
}

// The packed format and its reader, which are TypeScript since the browser needs them too.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

function load(name) {
  const entry = fileURLToPath(new URL(`../../../web/src/engine/${name}.ts`, import.meta.url));
  const options = { entryPoints: [entry], bundle: true, format: "esm", write: false };
  const [{ contents }] = buildSync(options).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(contents).toString("base64")}`);
}

export const format = { ...(await load("packing")) };
export const { unpack } = await load("unpack");

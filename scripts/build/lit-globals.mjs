// An esbuild plugin that gives lit the stand-ins of hosting/lit-globals.ts for three globals.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const STAND_INS = JSON.stringify(resolve("web/src/elements/hosting/lit-globals.ts"));

/** For each of lit's modules, what it imports under the name of a global. */
const IMPORTS = {
  "lit-html": "litGlobals as globalThis, pageDocument as document",
  "reactive-element": "PageElement as HTMLElement",
};

export const shadowLitGlobals = {
  name: "shadow-lit-globals",
  setup(build) {
    for (const [name, imports] of Object.entries(IMPORTS)) {
      build.onLoad({ filter: new RegExp(`[/\\\\]${name}\\.js$`) }, ({ path }) => ({
        contents: `import { ${imports} } from ${STAND_INS};${readFileSync(path, "utf8")}`,
      }));
    }
  },
};

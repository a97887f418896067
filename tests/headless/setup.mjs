// Lets Node import web/src as it is, with the real engine. Each test file is run after this one.

import { readFileSync } from "node:fs";
import { register } from "tsx/esm/api";

register();

// The build would put these two into the bundle. Node has no Worker, so it needs no worker's text.
globalThis.NIMLAB_CORE = [await import("../../web/src/engine/core.ts"), ""];
globalThis.NIMLAB_WASM = JSON.parse(
  readFileSync(new URL("../../web/src/generated/bindings_packed.json", import.meta.url), "utf8"),
);

// Builds dist/. With --dev it skips the slow optimisations, the types and the size check.

import { requireBuildTools } from "./prerequisites.mjs";

const dev = process.argv.includes("--dev");

requireBuildTools();

// These need the packages that were only just installed.
const { buildWasm } = await import("./build/wasm.mjs");
const { bundleAll } = await import("./build/bundle.mjs");

await buildWasm(dev);
await bundleAll(dev);
if (!dev) {
  (await import("./build/types.mjs")).writeTypes();
  (await import("./build/size.mjs")).checkSize();
}

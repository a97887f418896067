// Builds dist/. With --dev it skips the slow optimisations, the types and the checks.

import { requireBuildTools } from "./prerequisites.mjs";
import { fail } from "./run.mjs";

const dev = process.argv.includes("--dev");

requireBuildTools();

// These need the packages that were only just installed.
const { buildWasm } = await import("./build/wasm.mjs");
const { bundleAll } = await import("./build/bundle.mjs");

await buildWasm(dev);
await bundleAll(dev);
if (!dev) {
  const program = (await import("./check/program.mjs")).openProgram();
  (await import("./build/types.mjs")).writeTypes(program);
  const faults = (await import("./check/too-new.mjs")).tooNew(program);
  if (faults.length) fail(faults.join("\n"));
  (await import("./build/size.mjs")).checkSize();
}

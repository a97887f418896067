// Builds dist/. With --dev it skips the slow optimisations, the types, the checks and the baking.

import { readdirSync } from "node:fs";
import { requireBuildTools } from "./prerequisites.mjs";
import { fail, run } from "./run.mjs";

const LESSONS = "dist/site/lessons";

const dev = process.argv.includes("--dev");

requireBuildTools();

// These need the packages that were only just installed.
const { buildWasm } = await import("./build/wasm.mjs");
const { bundleAll } = await import("./build/bundle.mjs");

await buildWasm(dev);
const program = await bundleAll(dev);
if (!dev) {
  const faults = (await import("./check/too-new.mjs")).tooNew(program);
  if (faults.length) fail(faults.join("\n"));
  // The lessons must read without scripts. The gallery shows its markup as an author writes it.
  for (const name of readdirSync(LESSONS).filter((name) =>
    /^(?!gallery|figures).*html$/.test(name),
  )) {
    run("node", ["dist/nimlab-bake.mjs", `${LESSONS}/${name}`, "--out", `${LESSONS}/${name}`]);
  }
  (await import("./build/size.mjs")).checkSize();
}

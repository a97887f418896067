// Installs, builds, and runs the Rust, API and browser tests.

import { readdirSync } from "node:fs";
import { requireBuildTools, requireChromium } from "./prerequisites.mjs";
import { run } from "./run.mjs";

requireChromium();
requireBuildTools();

const testsIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.includes(".test.") ? `${folder}/${name}` : []));

run("node", ["scripts/build.mjs"]);
run("cargo", ["test", "--workspace", "--exclude", "xtask", "--exclude", "nimlab-wasm"]);
run("node", ["scripts/headless.mjs"]);
run("node", ["--test", "--test-reporter=spec", ...["tests/api", "tests/release"].flatMap(testsIn)]);
run("node", ["node_modules/@playwright/test/cli.js", "test"]);

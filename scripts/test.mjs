// Installs, builds and tests: npm test -- [build] [rust] [node] [browser] [recipes]

import { readdirSync } from "node:fs";
import { hostFlags, requireBuildTools, requireChromium } from "./prerequisites.mjs";
import { chosen, run } from "./run.mjs";

const testsIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.includes(".test.") ? `${folder}/${name}` : []));

const STEPS = {
  build: () => run("node", ["scripts/build.mjs"]),
  rust() {
    const test = (...args) =>
      run("cargo", ["test", ...args], { env: { ...process.env, ...hostFlags() } });
    test("--workspace", "--exclude", "xtask", "--exclude", "nimlab-wasm");
    // By itself, it has the same dependencies as in the build, and they are not compiled again.
    test("-p", "xtask");
  },
  node() {
    const files = ["tests/api", "tests/release", "tests/build"].flatMap(testsIn);
    run("node", ["scripts/headless.mjs"]);
    run("node", ["--test", "--test-reporter=spec", ...files]);
  },
  browser: () => run("node", ["node_modules/@playwright/test/cli.js", "test"]),
  // These run the package, and the program that the Rust tests leave behind.
  recipes: () => run("node", ["--test", "--test-reporter=spec", ...testsIn("tests/recipes")]),
};

const steps = chosen(STEPS);
if (steps.includes(STEPS.browser)) requireChromium();
requireBuildTools();
for (const step of steps) step();

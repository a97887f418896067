// Runs tests/headless/ against the TypeScript source and the engine that was last built:
// npm run headless -- [part of a file's name ...] [--test-name-pattern=WORDS]

import { existsSync, readdirSync } from "node:fs";
import { fail, run } from "./run.mjs";

const FOLDER = "tests/headless";

const flags = process.argv.slice(2).filter((word) => word.startsWith("--"));
const wanted = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const files = readdirSync(FOLDER, { recursive: true })
  .map((name) => `${FOLDER}/${name}`)
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) => !wanted.length || wanted.some((part) => file.includes(part)));

if (!files.length) fail(`No test file in ${FOLDER} matches ${wanted.join(" or ")}.`);
if (!existsSync("web/src/generated/core.js")) {
  fail("The engine is not built: run `npm run build -- --dev`.");
}
const node = ["--enable-source-maps", "--import", `./${FOLDER}/setup.mjs`];
run("node", [...node, "--test", "--test-reporter=spec", ...flags, ...files]);

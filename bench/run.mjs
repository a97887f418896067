// The benchmark: npm run bench -- [GROUP...] [OPTION...]

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { requireChromium } from "../scripts/prerequisites.mjs";
import { fail, run } from "../scripts/run.mjs";
import { Report } from "./report.mjs";

const USAGE = `npm run bench -- [GROUP...] [OPTION...]
  --repeats N      time everything N times and take the fastest (default 1)
  --baseline PATH  an older nimlab program, to compare with on the mid-game set
  --against WHAT   compare with a commit, or a folder in which one is built; alone, it runs no group
  --games N        games in the 7x7 match (default 200)
  --openings N     openings of 7x7 whose moves are labelled (default 20)
  --patience N     seconds after which such an opening is given up (default 20, as in the playground)
  --no-build       measure dist/ and target/release/nimlab as they are`;

function readArguments() {
  const text = { type: "string" };
  const options = {
    repeats: text,
    games: text,
    openings: text,
    patience: text,
    against: text,
    baseline: text,
    "no-build": { type: "boolean" },
  };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const counts = { repeats: 1, games: 200, openings: 20, patience: 20 };
    for (const name of Object.keys(counts)) counts[name] = Number(values[name] ?? counts[name]);
    if (!Object.values(counts).every((count) => Number.isInteger(count) && count > 0)) fail(USAGE);
    return { ...values, ...counts, names: positionals };
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

const settings = readArguments();
requireChromium();
if (!settings["no-build"]) {
  run("node", ["scripts/build.mjs"]);
  run("cargo", ["build", "--release", "-p", "nimlab-cli", "--target-dir", "target"]);
}

// These need the packages that the build installs.
const { GROUPS } = await import("./groups.mjs");
const { Browser } = await import("./browser.mjs");
const { Programs } = await import("./programs.mjs");

const { compareWith, earlierBuild } = await import("./earlier.mjs");

const unknown = settings.names.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) fail(`There is no group "${unknown}". The groups: ${Object.keys(GROUPS).join(", ")}.`);

const earlier = settings.against && earlierBuild(settings.against);
const names = settings.names.length || earlier ? settings.names : Object.keys(GROUPS);
const browser = await Browser.launch(settings.repeats);
const report = new Report();
const bench = { settings, browser, report, earlier, programs: new Programs(settings.repeats) };
console.log(`${cpus().length} x ${cpus()[0].model}, Chromium ${browser.version}`);
try {
  if (earlier) await compareWith(earlier, bench);
  for (const name of names) {
    console.log(`\n${name}`);
    await GROUPS[name](bench);
  }
} finally {
  await browser.close();
}
report.print();

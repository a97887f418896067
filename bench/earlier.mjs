// This build against an earlier one. They take turns, so that a change of load falls on both.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, outputOf, run } from "../scripts/run.mjs";
import { SCRIPT, timedCall } from "./browser.mjs";
import { CHOMP_SET, CRAM_SET } from "./groups.mjs";
import { NIMLAB, Programs } from "./programs.mjs";
import { geometricMean, seconds, times } from "./report.mjs";

/** The folder of a commit, or the folder named, with its script and its program built. */
export function earlierBuild(name) {
  const cwd = existsSync(join(name, "Cargo.toml")) ? name : checkOut(name);
  const options = { cwd, env: { ...process.env, CARGO_TARGET_DIR: "target" } };
  if (!existsSync(join(cwd, SCRIPT))) run("node", ["scripts/build.mjs"], options);
  if (!existsSync(join(cwd, NIMLAB)))
    run("cargo", ["build", "--release", "-p", "nimlab-cli"], options);
  return cwd;
}

function checkOut(name) {
  const commit = outputOf("git", ["rev-parse", "--verify", `${name}^{commit}`]);
  if (!commit) fail(`"${name}" is neither a commit nor a folder that holds nimlab.`);
  const folder = `target/earlier/${commit}`;
  if (!existsSync(folder)) run("git", ["clone", "--quiet", "--no-checkout", ".", folder]);
  run("git", ["-C", folder, "checkout", "--quiet", commit]);
  return folder;
}

export async function compareWith(earlier, { browser, report, settings }) {
  const programs = new Programs(1);
  /** This build's best time over the earlier one's. */
  async function ratio(label, measure) {
    const best = [Infinity, Infinity];
    for (let turn = 0; turn < settings.repeats; turn++) {
      const runs = [await measure(earlier), await measure(".")];
      assert.equal(runs[1].grundy, runs[0].grundy, label);
      for (const side of [0, 1]) best[side] = Math.min(best[side], runs[side].seconds);
    }
    console.log(`  ${label.padEnd(24)} earlier ${seconds(best[0])}, now ${seconds(best[1])}`);
    return best[1] / best[0];
  }
  const ways = {
    native: (position, root) => programs.nimlab(position, [], { program: join(root, NIMLAB) }),
    async Chromium(position, root) {
      const page = await browser.freshPage(join(root, SCRIPT));
      const call = await timedCall(page, "analyze", position, { book: false });
      await page.close();
      return { seconds: call.seconds, grundy: call.answer.grundy };
    },
  };
  for (const [set, positions] of Object.entries({ Cram: CRAM_SET, Chomp: CHOMP_SET })) {
    for (const [way, measure] of Object.entries(ways)) {
      const ratios = [];
      for (const position of positions) {
        ratios.push(await ratio(`${position}, ${way}`, (root) => measure(position, root)));
      }
      report.atMost(`${set} set, ${way}: time over the earlier`, geometricMean(ratios), 1.1, times);
    }
  }
  const first = await ratio("first value", (root) => firstValue(browser, join(root, SCRIPT)));
  report.atMost("First value on a page: time over the earlier", first, 1, times);
}

/** From the start of a page with one game, the script's loading included, to that game's value. */
async function firstValue(browser, script) {
  const folder = mkdtempSync(join(tmpdir(), "nimlab-"));
  const [file, page] = [join(folder, "article.html"), await browser.blankPage()];
  writeFileSync(
    file,
    `<!doctype html><script>window.first = new Promise((resolve) =>
      addEventListener("nimlab-analysis", ({ detail }) =>
        resolve({ seconds: performance.now() / 1000, grundy: detail.grundy })));</script>
    <script src="${pathToFileURL(script)}"></script><nimlab-game position="cram 4x5"></nimlab-game>`,
  );
  try {
    await page.goto(pathToFileURL(file).href);
    return await page.evaluate(() => window.first);
  } finally {
    await page.close();
    rmSync(folder, { recursive: true });
  }
}

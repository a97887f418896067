// A page of 100 still figures: the time to bake it, against the time to load it with the script.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fastest, seconds, times } from "./report.mjs";

const FIGURES = 100;

const KINDS = [
  (n) => `<nimlab-board position="nim 1,3,5,${n}" values="binary"></nimlab-board>`,
  (n) =>
    `<nimlab-board position="chomp 5x${n + 2}" mark="b2" labels="a4: A; c1: B"></nimlab-board>`,
  (n) =>
    `<nimlab-board position="cram 3x${n + 2}" moves="b1-b2" paint="yellow: a1 a2"></nimlab-board>`,
  (n) =>
    `<nimlab-board position="cram ....#${".".repeat(n)}" regions="value label"></nimlab-board>`,
  (n) => `<nimlab-tree position="cram 1x${n + 2}" depth="1" controls="none"></nimlab-tree>`,
];

export async function bake({ browser, report, settings }) {
  const folder = mkdtempSync(join(tmpdir(), "nimlab-bake-"));
  const [source, baked] = ["page.html", "baked.html"].map((name) => join(folder, name));
  const figures = Array.from({ length: FIGURES }, (_, index) =>
    KINDS[index % KINDS.length](1 + Math.floor(index / KINDS.length)),
  );
  writeFileSync(
    source,
    `<!doctype html><script src="nimlab.js" defer></script>\n${figures.join("\n")}`,
  );
  copyFileSync("dist/nimlab.js", join(folder, "nimlab.js"));
  try {
    const baking = await fastest(settings.repeats, () =>
      timed(() => execFileSync(process.execPath, ["dist/nimlab-bake.mjs", source, "--out", baked])),
    );
    assert.equal(readFileSync(baked, "utf8").match(/slot="fallback"/g).length, FIGURES);
    const loading = await browser.onFreshPage((page) => timed(() => load(page, source)));
    report.note(`Bake ${FIGURES} figures, with Node's start`, seconds(baking.seconds));
    report.note("Load the same page in Chromium", seconds(loading.seconds));
    report.atMost("Baking's time over loading's", baking.seconds / loading.seconds, 1.5, times);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function timed(work) {
  const start = performance.now();
  await work();
  return { seconds: (performance.now() - start) / 1000 };
}

/** Until every figure is drawn and none is searching. */
async function load(page, file) {
  await page.goto(pathToFileURL(file).href);
  await page.waitForFunction(() =>
    [...document.body.children].every(
      ({ shadowRoot }) =>
        shadowRoot?.querySelector("svg") && !shadowRoot.querySelector(".spinner, [aria-busy=true]"),
    ),
  );
}

// What the benchmark measures. Every answer is checked, and a wrong one ends the run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { referenceRow } from "../tests/api/reference.mjs";
import { bake } from "./bake.mjs";
import { bites } from "./bites.mjs";
import { labels } from "./labels.mjs";
import { match } from "./match.mjs";
import { octal } from "./octal.mjs";
import { posets } from "./posets.mjs";
import { geometricMean, megabytes, seconds, times } from "./report.mjs";
import { tree } from "./tree.mjs";
import { wide } from "./wide.mjs";
import { workers } from "./workers.mjs";

export const CRAM_SET = ["3x13", "3x14", "3x15", "4x9", "5x7", "5x8"].map((size) => `cram ${size}`);
export const CHOMP_SET = ["3x100", "6x20", "11x11", "12x12"].map((size) => `chomp ${size}`);
const NO_BOOK = { book: false };

export const GROUPS = {
  cram,
  midgame,
  wide,
  chomp,
  openings,
  bites,
  posets,
  misere,
  memory,
  threads,
  workers,
  labels,
  lab,
  octal,
  tree,
  bake,
  match,
};

async function cram(bench) {
  const ratios = await compareWithIgs(bench, CRAM_SET);
  bench.report.atLeast("Cram set: native against igs", ratios.native, 20, times);
  bench.report.atLeast("Cram set: Chromium against native igs", ratios.wasm, 8, times);
  bench.report.atMost(
    "Cram set: Chromium's time over native",
    ratios.native / ratios.wasm,
    2,
    times,
  );
}

async function chomp(bench) {
  const { programs, report } = bench;
  const ratios = await compareWithIgs(bench, CHOMP_SET);
  report.atLeast("Chomp set: native against igs", ratios.native, 5, times);
  report.note("Chomp set: Chromium against native igs", times(ratios.wasm));
  report.atMost("Chomp set: Chromium's time over native", ratios.native / ratios.wasm, 2, times);
  const large = await programs.nimlab("chomp 13x13", [], { watchMemory: true });
  checkValue("chomp_bars", large);
  report.note("Chomp 13x13: value, native", seconds(large.seconds));
  report.atMost("Chomp 13x13: peak memory", large.peakMB, 32, megabytes);
}

/** The geometric means of igs's time over ours. */
async function compareWithIgs({ programs, browser }, positions) {
  const [native, wasm] = [[], []];
  for (const position of positions) {
    const igs = await programs.igs(position);
    const ours = await programs.nimlab(position);
    const page = await browser.call("analyze", position, NO_BOOK);
    assert.deepEqual([ours.grundy, page.answer.grundy], [igs.grundy, igs.grundy], position);
    native.push(igs.seconds / ours.seconds);
    wasm.push(igs.seconds / page.seconds);
    const all = `igs ${seconds(igs.seconds)}, native ${seconds(ours.seconds)}, Chromium ${seconds(page.seconds)}`;
    console.log(`  ${position.padEnd(12)} = ${String(igs.grundy).padEnd(4)} ${all}`);
  }
  return { native: geometricMean(native), wasm: geometricMean(wasm) };
}

async function midgame({ programs, report, settings }) {
  const lines = readFileSync("bench/midgame.txt", "utf8").split("\n");
  const positions = lines.filter((line) => line.trim() && !line.startsWith("#"));
  const ratios = [];
  let total = 0;
  for (const position of positions) {
    const ours = await programs.nimlab(position);
    total += ours.seconds;
    if (!settings.baseline) continue;
    const old = await programs.nimlab(position, [], { program: settings.baseline });
    assert.equal(ours.grundy, old.grundy, position);
    ratios.push(old.seconds / ours.seconds);
    console.log(`  ${position}  baseline ${seconds(old.seconds)}, native ${seconds(ours.seconds)}`);
  }
  report.note(`Mid-game set: all ${positions.length} positions, native`, seconds(total));
  if (ratios.length)
    report.atLeast("Mid-game set: against the baseline", geometricMean(ratios), 3, times);
}

async function openings({ programs, browser, report }) {
  const options = { ...NO_BOOK, outcomeOnly: true, moves: true };
  const page = await browser.call("analyze", "chomp 13x16", options);
  const winning = page.answer.moves.filter((move) => move.outcome === "P");
  const expected = referenceRow("chomp_openings", "chomp 13x16").leaves.split(" ");
  assert.equal(page.answer.status, "done");
  assert.deepEqual(
    winning.map((move) => move.position.replace("chomp ", "")).sort(),
    expected.sort(),
  );
  const limit = (await programs.igs("chomp 12x12")).seconds;
  report.atMost(
    "Chomp 13x16: winning moves in Chromium (against igs on 12x12)",
    page.seconds,
    limit,
    seconds,
  );
}

async function misere({ programs, report }) {
  const ours = await programs.nimlab("misere cram 5x6", ["--outcome-only"]);
  assert.equal(ours.outcome, referenceRow("cram_misere", ours.position).grundy === "0" ? "P" : "N");
  const limit = (await programs.igs("cram 5x7")).seconds;
  report.atMost(
    "Misere Cram 5x6: outcome, native (against igs on 5x7)",
    ours.seconds,
    limit,
    seconds,
  );
}

async function memory({ programs, report }) {
  const [usual, tight] = await withAndWithout(programs, "cram 5x8", ["--memory", "16"]);
  report.atMost("Cram 5x8: time with --memory 16 over the usual", tight / usual, 2, times);
}

async function threads({ programs, report }) {
  const [one, two] = await withAndWithout(programs, "cram 5x9", ["--threads", "2"]);
  report.atLeast("Cram 5x9: two threads against one", one / two, 1.7, times);
}

/** The seconds without the flags, then with them. */
async function withAndWithout(programs, position, flags) {
  const runs = [await programs.nimlab(position), await programs.nimlab(position, flags)];
  for (const run of runs) checkValue("cram_rectangles", run);
  const [plain, flagged] = runs.map((run) => run.seconds);
  console.log(`  ${position}: ${seconds(plain)}, with ${flags.join(" ")} ${seconds(flagged)}`);
  return [plain, flagged];
}

async function lab({ programs, browser, report }) {
  const rows = await browser.call("threeRowChomp", 6541);
  assert.equal(
    rows.answer.cycle.length,
    Number(referenceRow("chomp_three_row_periods", "6541").period),
  );
  report.atMost("Three-row Chomp, a = 6541, in Chromium", rows.seconds, 5, seconds);

  const subsets = await programs.nimlab("misere poset subsets 5");
  const page = await browser.call("analyze", "misere poset subsets 5", NO_BOOK);
  // With a greatest element, the first player wins by strategy stealing.
  assert.deepEqual([page.answer.outcome, page.answer.grundy], ["N", subsets.grundy]);
  report.note(`misere poset subsets 5 = ${subsets.grundy}, native`, seconds(subsets.seconds));
  report.note("The same in Chromium", seconds(page.seconds));

  const shortest = await browser.call("shortestGame", "cram 7x7");
  assert.equal(
    shortest.answer.length,
    Number(referenceRow("cram_shortest_game", "cram 7x7").moves),
  );
  report.atMost("Shortest 7x7 game, in Chromium", shortest.seconds, 1, seconds);
}

function checkValue(table, { position, grundy }) {
  assert.equal(grundy, Number(referenceRow(table, position).grundy), position);
}

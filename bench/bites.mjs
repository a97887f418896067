// All winning first bites of long Chomp bars, and with --against the same by an earlier build.

import assert from "node:assert/strict";
import { join } from "node:path";
import { NIMLAB } from "./programs.mjs";
import { megabytes, seconds, times } from "./report.mjs";

/** Each bar with its target against the first release, and whether it should take a fifth of the memory. */
const BARS = [
  ["4x400", 20, true],
  ["6x93", 5, true],
  ["7x57", 3, true],
  ["10x29", 1, false],
  ["14x16", 1, false],
];

const winning = ({ moves }) =>
  moves.filter(({ outcome }) => outcome === "P").map(({ move }) => move);

export async function bites({ programs, report, earlier }) {
  const solve = (size, program) =>
    programs.nimlab(`chomp ${size}`, ["--moves", "--outcome-only"], { program, watchMemory: true });
  for (const [size, speed, isLean] of BARS) {
    const now = await solve(size, NIMLAB);
    report.note(
      `Chomp ${size}: winning bites`,
      `${seconds(now.seconds)}, ${megabytes(now.peakMB)}`,
    );
    if (!earlier) continue;
    const old = await solve(size, join(earlier, NIMLAB));
    assert.deepEqual(winning(now), winning(old), size);
    report.atLeast(`Chomp ${size}: against the earlier`, old.seconds / now.seconds, speed, times);
    if (isLean)
      report.atLeast(`Chomp ${size}: its memory over ours`, old.peakMB / now.peakMB, 5, times);
  }
}

// Cram in boxes of more than 64 cells: seeded mid-games on 9x9, against an earlier build.

import assert from "node:assert/strict";
import { join } from "node:path";
import { seededRandom } from "../tests/api/reference.mjs";
import { NIMLAB } from "./programs.mjs";
import { geometricMean, seconds, times } from "./report.mjs";

const SIDE = 9;
const GAMES = 12;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
const [row, column] = [(cell) => Math.floor(cell / SIDE), (cell) => cell % SIDE];
const areNeighbours = (a, b) => Math.abs(row(a) - row(b)) + Math.abs(column(a) - column(b)) === 1;

function regionOf(start, free) {
  const region = new Set([start]);
  for (const cell of region) {
    for (const next of free.filter((other) => areNeighbours(cell, other))) region.add(next);
  }
  return [...region];
}

/** The free cells of a random game, and its largest region, once that has at most 43 cells. */
function play(random) {
  for (let free = CELLS; ; ) {
    const [largest] = free.map((cell) => regionOf(cell, free)).sort((a, b) => b.length - a.length);
    if (largest.length <= 43) return { free, largest };
    const dominoes = free.flatMap((a) =>
      free.filter((b) => a < b && areNeighbours(a, b)).map((b) => [a, b]),
    );
    const domino = dominoes[random(dominoes.length)];
    free = free.filter((cell) => !domino.includes(cell));
  }
}

/** Those games in which that region has 40 cells or more, in a box of over 64. Nothing is tuned on them. */
function deal() {
  const [random, positions] = [seededRandom(99), []];
  while (positions.length < GAMES) {
    const { free, largest } = play(random);
    const span = (line) => new Set(largest.map(line)).size;
    if (largest.length < 40 || span(row) * span(column) <= 64) continue;
    const cells = CELLS.map((cell) => (free.includes(cell) ? "." : "#")).join("");
    positions.push(`cram ${cells.match(new RegExp(`.{${SIDE}}`, "g")).join("/")}`);
  }
  return positions;
}

export async function wide({ programs, report, earlier }) {
  const [ours, ratios] = [[], []];
  for (const position of deal()) {
    const now = await programs.nimlab(position);
    ours.push(now.seconds);
    if (!earlier) continue;
    const old = await programs.nimlab(position, [], { program: join(earlier, NIMLAB) });
    assert.equal(now.grundy, old.grundy, position);
    ratios.push(old.seconds / now.seconds);
    console.log(`  ${position}  earlier ${seconds(old.seconds)}, now ${seconds(now.seconds)}`);
  }
  report.note("9x9 mid-games: mean time, native", seconds(geometricMean(ours)));
  if (earlier)
    report.atLeast("9x9 mid-games: against the earlier", geometricMean(ratios), 2, times);
}

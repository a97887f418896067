// The values of hard posets, and with --against the same by an earlier build.

import assert from "node:assert/strict";
import { join } from "node:path";
import { seededRandom } from "../tests/api/reference.mjs";
import { NIMLAB } from "./programs.mjs";
import { geometricMean, seconds, times } from "./report.mjs";

const GENERATED = ["grid 4x4x4", "grid 3x3x7", "grid 2x2x2x7", "divisors 5040"];
/** The number of layers, the elements in each, and how many below it each element picks. */
const LAYERED = [
  [2, 16, 3],
  [3, 13, 2],
  [4, 10, 3],
  [6, 8, 2],
  [8, 8, 3],
];

function layered([layers, width, picks], random) {
  const relations = [];
  for (let upper = width; upper < layers * width; upper++) {
    const first = upper - (upper % width) - width;
    for (let pick = 0; pick < picks; pick++) relations.push(`x${first + random(width)}<x${upper}`);
  }
  return relations.join(", ");
}

export async function posets({ programs, report, earlier }) {
  const random = seededRandom(2026);
  const sets = {
    Generated: GENERATED.map((text) => [text, text]),
    Random: LAYERED.map((shape) => [`${shape[0]} layers of ${shape[1]}`, layered(shape, random)]),
  };
  for (const [set, orders] of Object.entries(sets)) {
    const ratios = [];
    let total = 0;
    for (const [name, text] of orders) {
      const solve = (program) => programs.nimlab(`poset ${text}`, [], { program });
      const now = await solve(NIMLAB);
      total += now.seconds;
      if (!earlier) continue;
      const old = await solve(join(earlier, NIMLAB));
      assert.equal(now.grundy, old.grundy, name);
      ratios.push(old.seconds / now.seconds);
      console.log(
        `  ${name.padEnd(16)} earlier ${seconds(old.seconds)}, now ${seconds(now.seconds)}`,
      );
    }
    report.note(`${set} posets: all ${orders.length}, native`, seconds(total));
    if (earlier) report.note(`${set} posets: against the earlier`, times(geometricMean(ratios)));
  }
}

// The time until every move of a 7x7 board is labelled, after two seeded opening moves.

import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { seededRandom } from "../tests/api/reference.mjs";
import { SCRIPT, timedCall } from "./browser.mjs";
import { seconds, times } from "./report.mjs";

export async function labels({ browser, report, settings, earlier }) {
  const builds = { now: ".", ...(earlier && { earlier }) };
  const timings = { now: [], earlier: [] };
  const limit = settings.patience;
  const shown = (time) => (time < limit ? seconds(time) : `over ${limit} s`);
  for (const position of await openings(browser, settings.openings)) {
    const outcomes = new Map();
    for (const [name, root] of Object.entries(builds)) {
      const page = await browser.freshPage(join(root, SCRIPT), availableParallelism());
      const { time, moves } = await page.evaluate(label, [position, limit]);
      await page.close();
      for (const { move, outcome } of moves.filter(({ outcome }) => outcome)) {
        assert.equal(outcome, outcomes.get(move) ?? outcome, `${position}: ${move}`);
        outcomes.set(move, outcome);
      }
      timings[name].push(time);
      console.log(`  ${position}  ${name} ${shown(time)}`);
    }
  }
  for (const [measure, of] of Object.entries({ median, worst: (all) => Math.max(...all) })) {
    const title = `7x7 labels after two moves: ${measure} of ${settings.openings}`;
    report.note(title, shown(of(timings.now)));
    if (!earlier) continue;
    report.note("The same in the earlier build", shown(of(timings.earlier)));
    report.atLeast("Its time over ours", of(timings.earlier) / of(timings.now), 4, times);
  }
}

async function openings(browser, count) {
  const [page, random] = [await browser.freshPage(), seededRandom(77)];
  const afterMove = async (position) => {
    const { answer } = await timedCall(page, "legalMoves", position);
    return answer[random(answer.length)].position;
  };
  const positions = [];
  while (positions.length < count) positions.push(await afterMove(await afterMove("cram 7x7")));
  await page.close();
  return positions;
}

/** Runs in the page. It asks what a game's figure asks, which goes on to the values of the moves. */
function label([position, limit]) {
  const start = performance.now();
  return new Promise((resolve, reject) => {
    const onProgress = ({ moves }) => {
      if (moves.every(({ outcome }) => outcome))
        resolve({ time: (performance.now() - start) / 1000, moves });
    };
    const onEnd = ({ moves }) => {
      onProgress({ moves });
      resolve({ time: limit, moves });
    };
    const options = { moves: true, timeLimitMs: 1000 * limit, onProgress };
    window.nimlab.analyze(position, options).then(onEnd, reject);
  });
}

function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

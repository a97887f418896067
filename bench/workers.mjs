// One hard search in Chromium, on a page that believes that it has one core, and then two.

import assert from "node:assert/strict";
import { referenceRow } from "../tests/api/reference.mjs";
import { timedCall } from "./browser.mjs";
import { seconds, times } from "./report.mjs";

const POSITION = "cram 5x9";

export async function workers({ browser, report }) {
  const timeWith = (cores) =>
    browser.onFreshPage(async (page) => {
      const call = await timedCall(page, "analyze", POSITION, { book: false });
      assert.equal(call.answer.grundy, Number(referenceRow("cram_rectangles", POSITION).grundy));
      return call;
    }, cores);
  const [one, two] = [(await timeWith(1)).seconds, (await timeWith(2)).seconds];
  console.log(`  ${POSITION}: ${seconds(one)}, with two workers ${seconds(two)}`);
  report.atLeast("Cram 5x9: two workers against one, in Chromium", one / two, 1.4, times);
}

// Long octal sequences, against Piotr Beling's ogsolve, which is run and never linked.

import assert from "node:assert/strict";
import { referenceRow } from "../tests/api/reference.mjs";
import { seconds, times } from "./report.mjs";

/** As many heaps as prove the period. For 0.376 that would keep ogsolve busy for too long. */
const CODES = { 0.16: 509_622, 0.127: 93_167, 0.376: 300_000 };

export async function octal({ programs, browser, report }) {
  for (const [code, count] of Object.entries(CODES)) {
    const pattern = `octal ${code} {n}`;
    const { start, length } = referenceRow("long_periods", pattern);
    const period = { start: Number(start), length: Number(length), proved: true };
    const whole = await programs.period(pattern, 5_000_000);
    assert.deepEqual(whole.period, period, pattern);
    report.note(`Octal ${code}: its period, native`, seconds(whole.seconds));
    const ours = await programs.period(pattern, count);
    const peer = await programs.ogsolve(code, count);
    assert.equal((await programs.nimlab(`octal ${code} ${count - 1}`)).grundy, peer.last, pattern);
    console.log(
      `  ${code}: ogsolve ${peer.method} ${seconds(peer.seconds)}, native ${seconds(ours.seconds)}`,
    );
    report.atLeast(`Octal ${code}: native against ogsolve`, peer.seconds / ours.seconds, 2, times);
  }
  const page = await browser.call("analyze", "octal 0.16 4294967295");
  assert.equal(page.answer.status, "done");
  report.note("Octal 0.16: its period, in Chromium", seconds(page.seconds));
}

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { device, TestWorker } from "./workers.ts";

const { ready } = await import("../../web/src/engine/index.ts");
const { startAnalysis } = await import("../../web/src/engine/analysis.ts");
const { setMemoryCap } = await import("../../web/src/engine/jobs.ts");
const wasm = await ready();

const MEGABYTE = 2 ** 20;
const OUT_OF_REACH = "cram 9x9";
const helpers = () => TestWorker.all.filter((worker) => worker.isHelper && worker.isAlive);
const assignments = () => helpers().map(({ received }) => received[1]);

async function until(holds) {
  while (!holds()) await sleep(5);
}

let copies = 0;
const hosts = [];
/** A host that knows of no earlier failure, and a way to run one job on it to its end. */
async function freshHost(megabytes = 256) {
  const { openHost } = await import(`../../web/src/engine/host.ts?${++copies}`);
  let finish = (_reply) => {};
  const host = openHost(wasm, {
    isWaiting: () => false,
    onReply: (reply) => reply.kind === "end" && finish(reply),
    onDeath: () => assert.fail("The leader died."),
  });
  hosts.push(host);
  host.send({ kind: "memory", bytes: megabytes * MEGABYTE });
  return (position, budgetMs = Infinity) =>
    new Promise((resolve) => {
      finish = resolve;
      const call = { name: "analysisJob", args: [position, false, false, false] };
      const order = { ...call, priority: "visible", timeLimitMs: Infinity, budgetMs };
      host.send({ kind: "start", id: 1, order });
    });
}

/** The helpers that were started while `work` ran. */
async function startedBy(work) {
  const before = TestWorker.all.length;
  await work();
  return TestWorker.all.slice(before).filter(({ isHelper }) => isHelper).length;
}

afterEach(() => {
  for (const host of hosts.splice(0)) host.close();
  TestWorker.onStart = () => {};
  device.hardwareConcurrency = 2;
});

test("helpers follow the newest hard job that is visible, within half of the cap", async (t) => {
  t.after(() => TestWorker.all[0].fail());
  const helped = (position) => until(() => assignments()[0]?.args[0] === position);
  const first = startAnalysis(OUT_OF_REACH);
  await helped(OUT_OF_REACH);
  assert.deepEqual(
    assignments().map(({ rank, bytes }) => [rank, bytes]),
    [1, 2, 3].map((rank) => [rank, (128 * MEGABYTE) / 3]),
  );
  const quick = async () => assert.equal((await startAnalysis("cram 4x5").result).grundy, 2);
  assert.equal(await startedBy(quick), 0);

  setMemoryCap(64);
  await until(() => helpers().length === 1);
  assert.equal(assignments()[0].bytes, 32 * MEGABYTE);

  const second = startAnalysis("cram 9x11");
  await helped("cram 9x11");
  second.touch("paused");
  await helped(OUT_OF_REACH);
  first.cancel();
  await until(() => !helpers().length);
  second.touch("visible");
  await helped("cram 9x11");
  second.stop();
  assert.equal((await second.result).status, "out-of-time");
  await until(() => !helpers().length);
});

test("a shared search finds the published value, and its helper ends with it", async () => {
  const solve = await freshHost();
  const search = async () => assert.equal((await solve("cram 4x11")).value.grundy, 1);
  assert.equal(await startedBy(search), 1);
  await until(() => !helpers().length);
});

test("no helper starts for another game, under a small cap, or on one core", async () => {
  for (const [position, megabytes, cores] of [
    ["chomp 14x15", 256, 2],
    [OUT_OF_REACH, 32, 2],
    [OUT_OF_REACH, 256, 1],
  ]) {
    device.hardwareConcurrency = cores;
    const solve = await freshHost(megabytes);
    const search = async () => assert.equal((await solve(position, 350)).status, "out-of-time");
    assert.equal(await startedBy(search), 0, position);
  }
});

for (const [how, sabotage] of Object.entries({
  "is refused": () => assert.fail("Refused."),
  "dies with an error": (helper) => setTimeout(() => helper.fail(), 100),
})) {
  test(`a helper that ${how} changes no answer, and is the last`, async () => {
    const solve = await freshHost();
    let tries = 0;
    TestWorker.onStart = (helper) => {
      tries++;
      sabotage(helper);
    };
    while (!tries || helpers().length) await solve(OUT_OF_REACH, 600);
    assert.equal((await solve("cram 5x8")).value.grundy, 1);
    await solve(OUT_OF_REACH, 350);
    assert.equal(tries, 1);
  });
}

// `npm run soak` runs this at full length. Searches race with the actions, so a seed fixes the
// choices but not every page that they meet: a failure lists the actions that led to it.

import { expect, type Page, test } from "@playwright/test";
import { seededRandom } from "../api/reference.mjs";
import { expectGrundy } from "./board.ts";
import { act } from "./soak/actions.ts";
import { collectClaims, judge } from "./soak/claims.ts";
import { exposeWasmMemory, measure } from "./soak/memory.ts";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 120);
const SEED = Number(process.env.SOAK_SEED ?? 1);
/** Small, so that the solver's table fills. */
const CAP_MB = 16;
const FAMILIES = ["cram", "cram-row", "regions", "chomp", "three-row"];

async function follow(page: Page, fields: string) {
  await page.evaluate((hash) => location.assign(hash), `#v=1&${fields}&end`);
}

/** The same view each time. The Lab keeps its tables on purpose, so all are made first. */
async function measureAtRest(page: Page) {
  await page.keyboard.press("Escape");
  for (const family of FAMILIES) {
    await follow(page, `view=lab&state=${family}`);
    await expect(page.locator("nimlab-table")).toHaveJSProperty("family", family);
  }
  await follow(page, "opponent=friend&p=nim+1,2");
  // Practice would hide the game's values.
  await page.locator("nimlab-tree select").first().selectOption("explore");
  await expectGrundy(page.locator("#game"), 3);
  await page.evaluate(() => window.forgetClaims());
  return measure(page);
}

// Spinners would keep the browser painting all the time.
test.use({ contextOptions: { reducedMotion: "reduce" } });

test(`${ACTIONS} random actions leave no error, stale value or leak`, async ({ page }) => {
  test.setTimeout(180_000 + 2000 * ACTIONS);
  const done: string[] = [];
  const faults: string[] = [];
  const fault = (what: string) => {
    faults.push(what);
    console.log(
      `${what}\n  at ${page.url()}\n  after ${done.length}: ${done.slice(-6).join(" | ")}`,
    );
  };
  page.on("pageerror", (error) => fault(error.stack));
  page.on("console", (message) => message.type() === "error" && fault(message.text()));
  await page.exposeFunction("reportFault", fault);
  await page.addInitScript(exposeWasmMemory);
  await page.addInitScript(collectClaims);
  await page.goto("/");
  await page.evaluate((memoryMB) => {
    nimlab.configure({ memoryMB });
    // An element shows what it throws, and the playground gives none a bad attribute.
    document.addEventListener("nimlab-error", ({ detail }) => reportFault(detail.message));
    // A stray click may land on a link to a lesson.
    navigation.addEventListener("navigate", (event) => {
      if (!event.destination.sameDocument) event.preventDefault();
    });
  }, CAP_MB);
  const before = await measureAtRest(page);

  const random = seededRandom(SEED);
  const views = { play: 0, practice: 0, lab: 0 };
  const verdicts = { right: 0, open: 0, wrong: 0 };
  const sources = new Set();
  while (done.length < ACTIONS) {
    // Chance alone might never open a view in a short run.
    const due = { 60: "practice", 90: "lab" }[done.length];
    if (due) await follow(page, `view=${due}`);
    if (due === "lab") await page.locator("nimlab-table .entry .search").first().waitFor();
    done.push(due ? `open ${due}` : await act(page, random));
    views[/view=(lab|practice)/.exec(page.url())?.[1] ?? "play"]++;
    const { claims, treeFollowsGame } = await page.evaluate(() => window.takeClaims());
    if (!treeFollowsGame) fault("The tree is of another position.");
    for (const claim of claims) {
      const verdict = await judge(claim);
      verdicts[verdict]++;
      sources.add(claim.source);
      if (verdict === "wrong") fault(`Wrong: ${JSON.stringify(claim)}`);
    }
    if (done.length % 100 === 0) console.log(`${done.length} actions, ${faults.length} faults`);
  }
  const end = await measureAtRest(page);
  console.log(JSON.stringify({ seed: SEED, views, verdicts, before, end }));

  expect(faults).toEqual([]);
  // A change of markup must not leave a part of the page unread.
  expect([...sources]).toEqual(expect.arrayContaining(["verdict", "move", "tree", "table"]));
  expect(verdicts.right).toBeGreaterThan(ACTIONS / 2);
  // Wasm never gives memory back, and a worker is only replaced when one of its jobs ends.
  expect(end.workerWasmMB).toBeLessThan(2 * CAP_MB + 8);
  expect(end.pageWasmMB).toBeLessThan(before.pageWasmMB + 8);
  expect(end.heapMB).toBeLessThan(before.heapMB + 8);
  expect(end.nodes).toBeLessThan(before.nodes + 5000);
  expect(end.listeners).toBeLessThan(before.listeners + 500);
});

// How searches behave in a page that changes, hides them, or holds many.

import { expect } from "@playwright/test";
import { openArticle } from "./article.ts";
import {
  boardOf,
  eventsOf,
  expectWorking,
  FIGURES,
  jobsOf,
  pointOn,
  positionsAfter,
  test,
  typeMove,
} from "./hosts.ts";

const OUT_OF_REACH = '<nimlab-game position="cram 9x9"></nimlab-game>';

test("when the body is swapped, new elements start and old jobs stop", async ({ page }) => {
  await openArticle(
    page,
    `${OUT_OF_REACH}<nimlab-tree position="cram 9x9" depth="1"></nimlab-tree>
    <nimlab-value position="cram 9x11"></nimlab-value><nimlab-puzzle position="cram 9x9"></nimlab-puzzle>
    <nimlab-table family="cram" rows="9" columns="9,11"></nimlab-table>`,
  );
  await expect.poll(async () => (await jobsOf(page)).length).toBeGreaterThan(3);
  const left = await page.evaluate((innerHTML) => {
    document.body = Object.assign(document.createElement("body"), { innerHTML });
    return window.seen.jobs.size;
  }, FIGURES);
  expect(left).toBe(0);
  await expectWorking(page);
});

test("a moved element keeps its game and goes on searching", async ({ page }) => {
  await openArticle(page, OUT_OF_REACH);
  const game = page.locator("nimlab-game");
  await page.mouse.click(...(await pointOn(game, 0.03)));
  const [{ position }] = await eventsOf(page, "nimlab-move");
  await game.evaluate((element) => document.body.prepend(element));
  await expect(boardOf(game)).toHaveAccessibleName(new RegExp(`^${position}`));
  await expect.poll(() => jobsOf(page)).toEqual(["visible"]);
});

/** Keeps jobs from the worker until `release()`, so that no result races with what is checked. */
const HOLD = `<script>{
  const { postMessage } = Object.getPrototypeOf(Worker).prototype;
  let held = [];
  Object.getPrototypeOf(Worker).prototype.postMessage = function (request, transfer) {
    const send = () => postMessage.call(this, request, transfer);
    held && request.id ? held.push(send) : send();
  };
  hold = () => { held = [] };
  release = () => { held.forEach((send) => send()); held = null };
}</script>`;

test("100 figures: one worker, visible ones first, no shared options, no jump", async ({
  page,
}) => {
  const figures = Array.from({ length: 100 }, (_, index) =>
    index % 5
      ? `<p><nimlab-value position="nim ${index}" show="outcome" words="p${index},n${index}"></nimlab-value></p>`
      : `<nimlab-game position="nim ${index / 5},3"></nimlab-game>`,
  );
  await openArticle(page, HOLD + figures.join(""));
  await expect.poll(() => jobsOf(page)).toHaveLength(100);
  // Far from the top, where the order of the page would be the wrong one.
  await page.locator('[position="nim 82"]').scrollIntoViewIfNeeded();
  const misjudged = () =>
    page.evaluate(() =>
      window.seen.requests
        .filter(({ kind }) => kind === "start")
        .filter(({ id, order }) => {
          const figure = document.querySelector(`[position="${order.args[0]}"]`);
          const { top, bottom } = figure.getBoundingClientRect();
          const isNear = bottom >= -200 && top <= innerHeight + 200;
          return window.seen.jobs.get(id) !== (isNear ? "visible" : "background");
        }),
    );
  await expect.poll(misjudged).toEqual([]);

  const tops = () => page.locator("main > *").evaluateAll((all) => all.map((it) => it.offsetTop));
  const before = await tops();
  await page.evaluate(() => release());
  await expect.poll(() => eventsOf(page, "nimlab-analysis")).toHaveLength(100);
  const words = figures.flatMap((_, index) => (index % 5 ? `n${index}` : []));
  await expect(page.locator("nimlab-value [part=value]")).toHaveText(words);
  expect(await tops()).toEqual(before);
  expect(page.workers()).toHaveLength(1);
});

test("a position out of reach stops, offers to go on, stays playable, and pauses when hidden", async ({
  page,
}) => {
  await openArticle(page, OUT_OF_REACH);
  const game = page.locator("nimlab-game");
  await game.getByRole("button", { name: "Go on" }).click();
  expect(await eventsOf(page, "nimlab-analysis")).toMatchObject([
    { outcome: null, status: "out-of-time" },
  ]);
  await expect.poll(() => jobsOf(page)).toEqual(["visible"]);
  await game.evaluate((element) => element.toggleAttribute("hidden"));
  await expect.poll(() => jobsOf(page)).toEqual(["paused"]);
  await game.evaluate((element) => element.toggleAttribute("hidden"));
  await expect.poll(() => jobsOf(page)).toEqual(["visible"]);
  await boardOf(game).press("Enter");
  await boardOf(game).press("Enter");
  expect(await eventsOf(page, "nimlab-move")).toContainEqual(
    expect.objectContaining({ player: 1 }),
  );
});

test("a value never stands beside a position that it does not belong to", async ({ page }) => {
  await openArticle(
    page,
    `${HOLD}<nimlab-game position="nim 1,2,4"></nimlab-game><nimlab-value position="nim 7"></nimlab-value>`,
  );
  const game = page.locator("nimlab-game");
  const [verdict, value] = [
    game.locator("[part=verdict]"),
    page.locator("nimlab-value [part=value]"),
  ];
  await page.evaluate(() => release());
  await expect(verdict).toContainText(/Grundy value\s*7/);
  await expect(value).toHaveText("7");

  await page.evaluate(() => hold());
  for (const [index, move] of ["h3-1", "h3-1"].entries()) {
    await typeMove(game, move);
    await page
      .locator("nimlab-value")
      .evaluate((it, heap) => it.setAttribute("position", `nim ${heap}`), index);
    await expect(verdict).toContainText(/Grundy value\s*not known/);
    await expect(value).toHaveText("?");
  }
  await page.evaluate(() => release());
  await expect(verdict).toContainText(/Grundy value\s*1/);
  await expect(value).toHaveText("1");
  expect((await positionsAfter(page, "nimlab-analysis")).slice(2).sort()).toEqual([
    "nim 1",
    "nim 1,2,2",
  ]);
});

test("the table is capped at 256 MB, and lower on a small device", async ({ page }) => {
  for (const [deviceMemory, megabytes] of [
    [8, 256],
    [1, 64],
  ]) {
    await openArticle(
      page,
      `<script>Object.defineProperty(navigator, "deviceMemory", { value: ${deviceMemory} })</script>${FIGURES}`,
    );
    await expectWorking(page);
    const { bytes } = await page.evaluate(() =>
      window.seen.requests.find(({ kind }) => kind === "memory"),
    );
    expect(bytes).toBe(megabytes * 2 ** 20);
  }
});

for (const [how, kill] of Object.entries({
  silently: (page) => page.evaluate(() => window.seen.workers[0].terminate()),
  "with an error": (page) =>
    page.workers()[0].evaluate(() => reportError(new Error("out of memory"))),
})) {
  test(`a worker that dies ${how} is replaced, and the game is kept`, async ({ page }) => {
    await openArticle(page, '<nimlab-game position="chomp 3x3"></nimlab-game>');
    const game = page.locator("nimlab-game");
    await expect.poll(() => eventsOf(page, "nimlab-analysis")).toHaveLength(1);
    await kill(page);
    await page.mouse.click(...(await pointOn(game)));
    const lastAnalysis = async () => (await eventsOf(page, "nimlab-analysis")).at(-1);
    await expect.poll(lastAnalysis).toMatchObject({ position: "chomp 3,1,1", grundy: 0 });
    expect(await page.evaluate(() => window.seen.workers.length)).toBe(2);
  });
}

import { readFileSync } from "node:fs";
import { test as base, expect, type Frame, type Locator, type Page } from "@playwright/test";

export const script = () => readFileSync("dist/nimlab.js", "utf8");

/** A figure that needs wasm, a search and styles. `expectWorking` checks it. */
export const FIGURES = `<nimlab-game position="cram 3x4"></nimlab-game>
  <p>It has the value <nimlab-value position="cram 4x5"></nimlab-value>.</p>`;

export async function expectWorking(host: Page | Frame) {
  await expect(host.locator("nimlab-value [part=value]")).toHaveText("2");
  await expect(host.locator("nimlab-game")).toHaveCSS("display", "block");
  await expect(boardOf(host.locator("nimlab-game"))).toBeVisible();
}

export const boardOf = (game: Locator) => game.getByRole("application");

/** The middle of the board's box, shifted by fractions of its size, in the page's coordinates. */
export async function pointOn(game: Locator, right = 0, down = 0): Promise<[number, number]> {
  const { x, y, width, height } = await boardOf(game).boundingBox();
  return [x + width * (0.5 + right), y + height * (0.5 + down)];
}

/** The details of all events of one type that have reached the document. */
export const eventsOf = (page: Page, type: string) =>
  page.evaluate((type) => window.seen.events[type], type);

/** The priorities of the jobs that the worker now holds. */
export const jobsOf = (page: Page) => page.evaluate(() => [...window.seen.jobs.values()]);

/** Runs in each page before its scripts, and notes the events, the workers and their jobs. */
function spy() {
  const seen = { events: {}, workers: [], requests: [], jobs: new Map() };
  window.seen = seen;
  for (const type of ["nimlab-analysis", "nimlab-move", "nimlab-end", "nimlab-error"]) {
    seen.events[type] = [];
    document.addEventListener(type, ({ detail }) => seen.events[type].push(detail));
  }
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      seen.workers.push(this);
      this.addEventListener(
        "message",
        ({ data }) => data.kind === "end" && seen.jobs.delete(data.id),
      );
    }

    postMessage(request, transfer) {
      seen.requests.push(request);
      if (request.kind === "start") seen.jobs.set(request.id, request.order.priority);
      if (request.kind === "touch" && seen.jobs.has(request.id))
        seen.jobs.set(request.id, request.priority);
      if (request.kind === "cancel") seen.jobs.delete(request.id);
      super.postMessage(request, transfer);
    }
  };
}

/** A test whose page is spied on, and which fails on any uncaught error. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.addInitScript(spy);
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Serves the installed packages under /node_modules/, as a site would its own copies. */
export function servePackages(page: Page) {
  return page.route("**/node_modules/**", (route) =>
    route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }),
  );
}

/** Opens a page that is written out in full. */
export async function openPage(page: Page, body: string, contentType = "text/html; charset=utf-8") {
  await page.route("**/page", (route) => route.fulfill({ body, contentType }));
  await page.goto("/page");
}

/** The positions in all events of one type that have reached the document. */
export const positionsAfter = async (page: Page, type: string) =>
  (await eventsOf(page, type)).map(({ position }) => position);

/** Plays a move in a game, from the keyboard. */
export async function typeMove(game: Locator, move: string) {
  const field = game.getByRole("textbox").first();
  await field.fill(move);
  await field.press("Enter");
}

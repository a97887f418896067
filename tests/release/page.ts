// The pinned tests share nothing with the others, so that no later helper changes what they hold.

import { expect, type Locator, type Page } from "@playwright/test";

const EVENTS = ["analysis", "move", "end", "error", "answer", "open"];

/** Notes nimlab's events as they reach the document, from the next page on. */
export function listen(page: Page) {
  return page.addInitScript((types) => {
    window.heard = [];
    for (const type of types) {
      document.addEventListener(`nimlab-${type}`, ({ detail, target, composed }) => {
        if (composed) window.heard.push({ type, detail, id: target.id });
      });
    }
  }, EVENTS);
}

/** Waits for an event, or with `id` for one of that element, whose detail has these fields. */
export function expectEvent(page: Page, type: string, detail: object, id?: string) {
  const wanted = { type, detail: expect.objectContaining(detail), id: id ?? expect.any(String) };
  return expect.poll(() => page.evaluate(() => window.heard)).toContainEqual(wanted);
}

/** Opens an author's page. */
export async function article(page: Page, body: string) {
  const html = `<!doctype html><meta charset="utf-8"><script src="/nimlab.js" defer></script>${body}`;
  await listen(page);
  await page.route("**/pinned.html", (route) =>
    route.fulfill({ body: html, contentType: "text/html" }),
  );
  await page.goto("/pinned.html");
}

/** Plays a move through the field that takes it by name. */
export async function typeMove(host: Locator, move: string) {
  const field = host.getByRole("textbox").first();
  await field.fill(move);
  await field.press("Enter");
}

export const part = (host: Locator, name: string) => host.locator(`[part~=${name}]`);

// The size of a figure in a line of text, and in a flex row.

import { expect } from "@playwright/test";
import { openArticle } from "./article.ts";
import { test } from "./hosts.ts";

const BOARD = '<nimlab-board position="nim 1,2,3"></nimlab-board>';

test("a board among marked-up words is as high as one among plain words", async ({ page }) => {
  const marked = ["em", "strong", "font"].flatMap((tag) => [
    `<${tag}>From</${tag}> ${BOARD} <${tag}>all lose.</${tag}>`,
    `From <${tag}>${BOARD}</${tag}> all lose.`,
  ]);
  const lines = [`From ${BOARD} all lose.`, ...marked];
  await openArticle(page, lines.map((line) => `<p>${line}</p>`).join(""));
  await expect(page.locator("nimlab-board svg")).toHaveCount(lines.length);
  const heights = await page
    .locator("nimlab-board")
    .evaluateAll((boards) => boards.map((board) => board.offsetHeight));
  expect(heights[0]).toBeLessThan(50);
  expect(heights).toEqual(lines.map(() => heights[0]));
});

test("a figure in a flex row is not squeezed by a long paragraph", async ({ page }) => {
  const prose = `<p>${"Some words of the article. ".repeat(200)}</p>`;
  const tags = ["board", "game", "tree", "puzzle"].map((name) => `nimlab-${name}`);
  const row = (tag) =>
    `<div style="display: flex"><${tag} position="cram 3x4"></${tag}>${prose}</div>`;
  await openArticle(page, tags.map(row).join(""));
  for (const tag of tags) {
    await expect(page.locator(`${tag} svg:not(.icon)`).first()).toBeVisible();
    const { width } = await page.locator(tag).boundingBox();
    // Four cells are 160 px wide, and the paragraph must keep its share too.
    expect.soft(width, tag).toBeGreaterThanOrEqual(160);
    expect.soft(width, tag).toBeLessThan(900);
  }
});

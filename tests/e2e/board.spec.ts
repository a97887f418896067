import { expect, test } from "@playwright/test";
import { openArticle } from "./article.ts";
import { at, expectPosition, touch } from "./board.ts";

test("a board follows its annotations, gets its values, and takes the author's paint", async ({
  page,
}) => {
  await openArticle(
    page,
    `<nimlab-board position="cram ..#..." regions="value label" paint="green: a1"
      style="--nimlab-paint-green: rgb(1, 2, 3)"></nimlab-board>
    <nimlab-game position="nim 2,3" labels="h1: <b>x</b>" counts values="none"></nimlab-game>`,
  );
  const [board, game] = [page.locator("nimlab-board"), page.locator("nimlab-game")];
  await expect(board.locator("text")).toHaveText(["1", "[1]", "1", "[1]"]);
  await expect(board.locator(".paint")).toHaveCSS("fill", "rgb(1, 2, 3)");
  await board.evaluate((element) => element.setAttribute("paint", "green: g1"));
  await expect(board.getByRole("alert")).toContainText('no piece "g1"');
  await board.evaluate((element) =>
    Object.assign(element, { position: "r.b", clues: true, paint: null, regions: null }),
  );
  await expect(board.locator("text")).toHaveText(["R", "B"]);

  await touch(game, at.match(1, 2.9));
  await expect(game.getByRole("application").locator("text")).toHaveText(["2", "2", "<b>x</b>"]);
});

test("a held key plays once", async ({ page }) => {
  await openArticle(page, `<nimlab-game position="nim 1,1,1,1"></nimlab-game>`);
  const game = page.locator("nimlab-game");
  await game.getByRole("application").press("ArrowUp");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  await expectPosition(game, "nim 0,0,1,1");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 700 } });

  test("a tap on the poison is answered", async ({ page }) => {
    await openArticle(page, `<nimlab-game position="chomp 2x3"></nimlab-game>`);
    const game = page.locator("nimlab-game");
    await touch(game, at.cell(1, 0), "tap");
    await expect(game.locator(".refused")).toContainText("a1 is the poison");
  });
});

test("on a phone, a long row of matches opens at the end from which they are taken", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openArticle(page, '<nimlab-game position="subtraction {1,2,3} 21"></nimlab-game>');
  await expect(page.locator(".label.of-move.win")).toBeInViewport();
  await expect(page.locator("nimlab-surface .part > .note")).toBeInViewport({ ratio: 1 });
});

import { expect, type Page, test } from "@playwright/test";
import { openArticle } from "./article.ts";
import { at, chooseElement, expectGrundy, expectHeadline, expectPosition, touch } from "./board.ts";

async function openGame(page: Page, attributes: string, after = "") {
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ["nimlab-move", "nimlab-end", "nimlab-error"]) {
      document.addEventListener(type, (event) => window.heard.push(event.detail));
    }
  });
  await openArticle(page, `<nimlab-game id="game" ${attributes}></nimlab-game>${after}`);
  return page.locator("#game");
}

const heard = (page: Page) => page.evaluate(() => window.heard);

test("a game of Nim is previewed, played by clicking, and reported", async ({ page }) => {
  const game = await openGame(page, 'position="nim 2,3"');
  await expectGrundy(game, 1);
  await expect(game.locator(".label.of-move")).toHaveCount(5);
  await expect(game.locator(".label.of-move.win")).toHaveText("0");
  await touch(game, at.match(1, 2), "hover");
  await expect(game.locator(".mark.preview")).toHaveCount(1);
  await expect(game).toContainText("Take 1 match from heap 2: a winning move");
  await touch(game, at.match(1, 2));
  await expectGrundy(game, 0);
  await touch(game, at.match(0, 0));
  await touch(game, at.match(1, 0));
  await expectHeadline(game, "Red wins!");
  expect(await heard(page)).toEqual([
    { move: "h2-1", position: "nim 2,2", player: 1 },
    { move: "h1-2", position: "nim 0,2", player: 2 },
    { move: "h2-2", position: "nim 0,0", player: 1 },
    { winner: 1 },
  ]);
});

test("a game of Chomp ends with the poison, which cannot be bitten", async ({ page }) => {
  const game = await openGame(page, 'position="chomp 2x3" orientation="top-left"');
  await touch(game, at.cell(0, 0));
  await touch(game, at.cell(1, 2));
  await expectPosition(game, "chomp 3,2");
  await touch(game, at.cell(0, 1));
  await touch(game, at.cell(1, 0));
  await expectHeadline(game, "Red wins!");
  await expect(game).toContainText("Blue is left with the poison.");
});

test("a game of Cram is played, undone, redone and revisited", async ({ page }) => {
  const game = await openGame(page, 'position="misere cram 2x3"');
  await touch(game, at.across(0, 0));
  await touch(game, at.down(0, 2));
  await touch(game, at.across(1, 0));
  await expectHeadline(game, "Blue wins!");
  await expect(game.locator("nimlab-surface .domino.red .numeral")).toHaveText(["1", "3"]);
  await game.getByRole("button", { name: "Undo" }).click();
  await expectPosition(game, "misere cram ###/..#");
  await game.getByRole("button", { name: "Move 1, Red: a2-b2" }).click();
  await expectPosition(game, "misere cram ##./...");
  await game.getByRole("button", { name: "Redo" }).click();
  await expectPosition(game, "misere cram ###/..#");
  await game.getByRole("button", { name: "Restart" }).click();
  await expectPosition(game, "misere cram 2x3");
});

test("a long search shows progress, lets a move be made, and stops", async ({ page }) => {
  const game = await openGame(page, 'position="cram 9x9"');
  await expect(game).toContainText("Searching");
  await touch(game, at.across(0, 0));
  await expectHeadline(game, "Blue to move");
  await game.getByRole("button", { name: "Stop" }).first().click();
  await expect(game.locator(".verdict").getByRole("button", { name: "Go on" })).toBeVisible();
  await expect(game).toContainText("Who wins is not known yet.");
});

test("a computer that is hurried hands the focus to the board", async ({ page }) => {
  const game = await openGame(page, 'position="cram 9x9" opponent="perfect" first="computer"');
  await game.getByRole("button", { name: "Move now" }).press("Enter");
  await expectHeadline(game, "Your move");
  await expect(game.getByRole("application")).toBeFocused();
});

test("a sum shows its parts' values and the move that restores 0", async ({ page }) => {
  const game = await openGame(page, 'position="nim 3 + chomp 2x2 + cram 1x3"');
  await expect(game.locator(".verdict")).toContainText("3 ⊕ 2 ⊕ 1 = 0");
  await touch(game, at.across(0, 0), "click", 2);
  await expect(game.locator(".verdict")).toContainText("1:h1-1 takes part 1 from 3 to 2");
  await touch(game, at.match(0, 0), "click", 0);
  await touch(game, at.cell(0, 0), "click", 1);
  await touch(game, at.cell(1, 1), "click", 1);
  await expectHeadline(game, "Blue wins!");
});

test("a poset is played on its Hasse diagram", async ({ page }) => {
  const game = await openGame(page, 'position="misere poset divisors 12"');
  const take = (name: string) => chooseElement(game, name);
  await take("2");
  await expectPosition(game, "misere poset 1<3");
  await take("3");
  await take("1");
  await expectHeadline(game, "Blue wins!");
});

test("no-mirror shows the banned move and will not play it", async ({ page }) => {
  const game = await openGame(page, 'position="cram 1x4 no-mirror"');
  await touch(game, at.across(0, 0));
  await expect(game.getByRole("application").locator(".ban.dashed")).toHaveCount(1);
  await touch(game, at.across(0, 2));
  await expectHeadline(game, "Red wins!");
  await expectPosition(game, "cram ##.. no-mirror ban c1-d1");
});

test("a game is finished by keyboard alone, and its keys go no further", async ({ page }) => {
  const game = await openGame(page, 'position="cram 2x3"');
  await expectGrundy(game, 1);
  await page.evaluate(() =>
    document.addEventListener("keydown", ({ key }) => window.heard.push(key)),
  );
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(game).toContainText("Lay a domino on a1-a2");
  for (const key of ["Enter", "v", "ArrowRight", "Enter", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expectHeadline(game, "Red wins!");
  await expect(game.locator(".verdict")).toHaveCount(0);
  expect((await heard(page)).filter((item) => typeof item === "string")).toEqual(["Tab"]);
});

test("the largest positions are drawn and playable", async ({ page }) => {
  const game = await openGame(page, `position="nim 4294967295${",7".repeat(999)}"`);
  await game.getByLabel("Matches to take from heap 1").fill("4294967288");
  await page.keyboard.press("Enter");
  await expectGrundy(game, 0);

  await game.evaluate((element) => element.setAttribute("position", "cram 1x10000"));
  await game.getByLabel("Columns in view").press("End");
  await game.getByRole("application").locator(".coordinate", { hasText: "ntp" }).waitFor();
  await game.getByLabel("Type a move").fill("nto1-ntp1");
  await page.keyboard.press("Enter");
  await expectPosition(game, `cram ${".".repeat(9998)}##`);

  await game.evaluate((element) => element.setAttribute("position", "chomp 3x30000"));
  await touch(game, { x: 19 + 40 * 5.5, y: 22 });
  await expectPosition(game, "chomp 30000,30000,5");

  await game.evaluate((element) => element.setAttribute("position", "chomp 50x50"));
  await touch(game, at.cell(48, 1));
  await expectPosition(game, `chomp 50${",1".repeat(49)}`);
});

test("a move typed while the computer thinks follows its move", async ({ page }) => {
  const game = await openGame(page, 'position="cram 9x9 + nim 5" opponent="perfect"');
  await game.getByLabel("Type a move").fill("1:a1-a2");
  await page.keyboard.press("Enter");
  await game.getByLabel("Type a move").fill("1:h5-i5");
  await page.keyboard.press("Enter");
  await expect(game).toContainText("1:h5-i5 will follow");
});

test("paint, labels, counts and numbers stay through the play", async ({ page }) => {
  const game = await openGame(
    page,
    `position="cram 2x3 + nim 13" paint="yellow: 1:c1" labels="1:c2: <X>" counts numbers="false" values="none"`,
  );
  await touch(game, at.down(0, 0));
  await expectHeadline(game, "Blue to move");
  const boards = game.getByRole("application");
  await expect(boards.locator(".paint-yellow")).toHaveCount(1);
  await expect(boards.locator("text")).toHaveText(["<X>", "13"]);
  await game.evaluate((element) => element.setAttribute("position", "cram 2x2 + nim 1"));
  await expect(game.getByRole("alert")).toContainText("1:c1");
});

test("a replay steps, and phrases of the article point and play", async ({ page }) => {
  const game = await openGame(
    page,
    'position="cram 3x3" moves="a1-a2" replay="b1-b2 c1-c2" values="none"',
    `<a href="#game" data-nimlab-show="a3-b3">this</a>
     <button data-nimlab-for="game" data-nimlab-play="a3-b3">that</button>`,
  );
  await expect(game).toContainText("Move 1 of 3");
  await game.getByRole("button", { name: "Next" }).click();
  await expectPosition(game, "cram .../##./##.");
  await page.getByRole("link", { name: "this" }).hover();
  await expect(game.locator(".mark.focus")).toHaveCount(1);
  await page.getByRole("button", { name: "that" }).click();
  await expectPosition(game, "cram ##./#../#..");
  await expect(game.locator(".label")).toHaveCount(0);
});

test("bad text shows its message in place, and harms nothing else", async ({ page }) => {
  const game = await openGame(
    page,
    'position="cram 3x3" look="spots"',
    `<nimlab-board id="lines"><p>cram<br>#..<br>\n...</p></nimlab-board>
     <div><nimlab-board id="stray">poset a<b<c</nimlab-board><p>The rest of the article</p></div>`,
  );
  await expect(game.getByRole("alert")).toContainText("Use one of: dominoes, dots");
  await expect(page.locator("#stray").getByRole("alert")).toContainText("as a tag");
  await expect(page.getByText("The rest of the article")).toBeVisible();
  await expectPosition(page.locator("#lines"), "cram #../...");
  expect(await heard(page)).toHaveLength(2);
  await game.evaluate((element) => element.setAttribute("look", "dots"));
  await expectGrundy(game, 0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("one tap previews a move and the next plays it", async ({ page }) => {
    const game = await openGame(page, 'position="cram 3x3"');
    await touch(game, at.down(0, 0), "tap");
    await expect(game).toContainText("Tap again to play.");
    await expectPosition(game, "cram 3x3");
    await touch(game, at.cell(1, 0), "tap");
    await expectPosition(game, "cram #../#../...");
  });
});

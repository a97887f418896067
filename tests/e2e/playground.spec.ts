import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { at, expectGrundy, expectHeadline, expectPosition, touch } from "./board.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("opens on a game, and its address restores it", async ({ page }) => {
  await page.goto("/");
  const game = page.locator("#game");
  await expectHeadline(game, "Your move");
  await button(page, "Cram").click();
  await page.getByLabel("Opponent").selectOption("friend");
  await page.getByLabel("Position", { exact: true }).selectOption("cram #../.../...");
  await expectGrundy(game, 2);
  await touch(game, at.across(0, 1));
  await touch(game, at.down(1, 0));
  await button(page, "Undo").click();
  await page.locator("h1").click();
  await page.keyboard.press("v");
  await expect(page).toHaveURL(
    "/#v=1&opponent=friend&values=none&at=1&p=cram+%23../.../...&m=b3-c3,a1-a2&end",
  );

  await page.reload();
  await expectPosition(game, "cram ###/.../...");
  await expect(game.locator(".verdict")).toHaveCount(0);
  await button(page, "Redo").click();
  await expectPosition(game, "cram ###/#../#..");
  await page.goBack();
  await expectPosition(game, "cram 4x5");
});

test("a link of version 1 sets everything that it names", async ({ page }) => {
  await page.goto(
    "/#v=1&opponent=easy&first=computer&look=dots&orientation=top-left&coordinates=true&p=chomp+2x3+%2B+cram+2x3&m=2:a1-a2&end",
  );
  const game = page.locator("#game");
  await expectPosition(game, "chomp 2x3 + cram #../#..");
  await expectHeadline(game, "Your move");
  await expect(game).toHaveJSProperty("opponent", "easy");
  await expect(game).toHaveJSProperty("orientation", "top-left");
  await expect(game.getByRole("application").locator(".join")).toHaveCount(1);
  await expect(game.getByRole("application").locator(".coordinate")).toHaveCount(10);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a damaged link keeps what can be read and says what was dropped", async ({ page }) => {
  await page.goto("/#v=1&opponent=friend&look=<b>&p=nim+3,15&m=h1-1,h2-1");
  await expectPosition(page.locator("#game"), "nim 2,15");
  await expect(page.locator(".notice")).toHaveText(
    /cut short.*1 move was dropped, and 1 kept.*settings were dropped: look/,
  );
  await page.goto("/#v=1&p=chess&end");
  await expect(page.locator(".notice")).toContainText("position could not be read");
  await expectPosition(page.locator("#game"), "chomp 3x5");
});

test("a position is edited by clicking and by typing, and its rule chosen", async ({ page }) => {
  await page.goto("/#v=1&p=cram+3x3&end");
  await button(page, "Edit").click();
  const editor = page.locator("nimlab-position-editor");
  const notation = editor.getByLabel("Or type it");
  await touch(editor, at.cell(0, 0));
  await button(page, "More columns").click();
  await expect(notation).toHaveValue("cram #.../..../....");
  await notation.fill("chomp 2x3");
  // Five rows of places are drawn, so the bar lies in the lowest two.
  await touch(editor, at.cell(3, 1));
  await expect(notation).toHaveValue("chomp 3,1");
  await touch(editor, at.cell(2, 1));
  await expect(notation).toHaveValue("chomp 3,2,2");
  await notation.fill("nim 2,000");
  await expect(editor.locator(".error")).toBeVisible();
  await expect(button(page, "Play this position")).toBeDisabled();
  await notation.fill("nim 1,1");
  await touch(editor, at.match(1, 3));
  await expectAccessible(page);
  await button(page, "Play this position").click();
  await expectGrundy(page.locator("#game"), 5);

  await button(page, "Settings").click();
  await page.getByLabel("Last move loses").check();
  await expectAccessible(page);
  await page.getByLabel("The computer").check();
  await button(page, "Done").click();
  await expectPosition(page.locator("#game"), "misere nim 1,0");
});

test("the editor hides its value with the others, and the words follow the look", async ({
  page,
}) => {
  await page.goto("/#v=1&values=none&look=dots&p=cram+2x3&end");
  await expect(page.locator("#game")).toContainText("Join two free dots");
  const editor = page.locator("nimlab-position-editor");
  await button(page, "Edit").click();
  await expect(editor).toContainText("Play this position");
  await expect(editor).not.toContainText("Grundy value");
  await button(page, "Cancel").click();
  await button(page, "Show values").click();
  await expect(page.locator("#game")).toContainText("any of 3 moves works");
  await button(page, "Edit").click();
  await expect(editor).toContainText("Grundy value");
});

test("is accessible in light and dark, and fits a phone", async ({ page }) => {
  await page.goto("/#v=1&opponent=friend&p=nim+2+%2B+chomp+2x2+%2B+cram+2x2&m=3:a1-a2&end");
  await expectGrundy(page.locator("#game"), 1);
  await expectAccessible(page);
  await button(page, "Dark theme").click();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.reload();
  await expect(page.locator("#game .scheme").first()).toHaveClass(/dark/);
  await expectGrundy(page.locator("#game"), 1);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("Practice and the Lab keep their place in the address, and the game waits", async ({
  page,
}) => {
  await page.goto("/#v=1&view=lab&state=chomp&opponent=friend&p=nim+3,4&m=h1-1&end");
  await expect(page.locator("nimlab-table")).toHaveJSProperty("family", "chomp");
  await page.getByRole("link", { name: "Practice" }).click();
  await expect(page.locator("nimlab-puzzle")).toBeVisible();
  await expect(page).toHaveURL(/view=practice.*m=h1-1&end$/);
  await page.getByRole("link", { name: "Play" }).click();
  await expectPosition(page.locator("#game"), "nim 2,4");
});

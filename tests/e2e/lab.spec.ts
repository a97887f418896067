import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { chooseElement, expectGrundy, expectPosition } from "./board.ts";

const press = (page: Page, name) => page.getByRole("button", { name, exact: true }).click();

test("a poset is built in the editor, refuses a cycle, and is played", async ({ page }) => {
  await page.goto("/#v=1&opponent=friend&p=poset+x&end");
  await page.locator("#edit").click();
  const editor = page.locator("nimlab-poset-editor");
  const notation = page.locator("textarea");
  await press(page, "Clear");
  for (let added = 0; added < 3; added++) await press(page, "Add element");
  for (const name of ["p<q", "a", "top"]) {
    await page.getByLabel("New element").fill(name);
    await page.keyboard.press("Enter");
  }
  for (const name of ["a", "b", "b", "top"]) await chooseElement(editor, name);
  await page.getByLabel("Lower element").selectOption("a");
  await page.getByLabel("Upper element").selectOption("c");
  await press(page, "Add relation");
  const built = "poset a<b, a<c, b<top";
  await expect(notation).toHaveValue(built);

  for (const name of ["top", "a"]) await chooseElement(editor, name);
  await expect(editor.getByRole("status")).toContainText("a < b < top < a");
  await expect(editor.locator(".mark.red")).toBeVisible();
  await expect(notation).toHaveValue(built);
  await expectAccessible(page);

  await chooseElement(editor, "b");
  await press(page, "Remove b");
  await expect(notation).toHaveValue("poset a<c, a<top");
  await press(page, "Remove a < c");
  await expect(notation).toHaveValue("poset a<top, c");
  for (let undone = 0; undone < 2; undone++) await press(page, "Undo");
  await page.locator("nimlab-position-editor button.primary").click();

  const game = page.locator("#game");
  await expectPosition(game, built);
  await expectGrundy(game, 4);
  await chooseElement(game, "b");
  await expectPosition(game, "poset a<c");
  await chooseElement(game, "a");
  await expect(game.locator(".headline")).toContainText("Blue");
  await expectPosition(game, "poset empty");
});

test("the Lab finds period 2 at a = 120, and opens positions from its list and tables", async ({
  page,
}) => {
  await page.goto("/#lab");
  await page.locator('[aria-label^="cram 3x4: "]').click();
  await expectPosition(page.locator("#game"), "cram 3x4");
  await page.goBack();

  await press(page, "Three-row Chomp");
  await page.getByLabel("Top row a").fill("119");
  await press(page, "Show");
  await expect(page.getByText("With a top row of 119")).not.toContainText("period");
  await page.getByLabel("Top row a").fill("120");
  await press(page, "Show");
  await expect(page.getByText("From b = 170 on, c \u2212 b has period 2: 72, 70.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "(120, 170, 242)" }).click();
  await expectPosition(page.locator("#game"), "chomp 242,170,120");
});

test("the atlas is where it was left after Back", async ({ page }) => {
  await page.goto("/#v=1&view=lab&state=regions&end");
  const last = page.locator(".shelf .entry").nth(400);
  await last.click();
  await expect(page.locator("#game")).toBeVisible();
  await page.goBack();
  await expect(last).toBeInViewport();
});

test("Practice goes back and forth, and keeps what was solved over a reload", async ({ page }) => {
  await page.goto("/#practice");
  const puzzle = page.locator("nimlab-puzzle");
  await press(page, "Nimber");
  await page.getByLabel("Game", { exact: true }).selectOption("Nim");
  await press(page, "Next");
  await expect(page).toHaveURL(/nimber-1-2-nim/);
  await expect(puzzle).toHaveAttribute("seed", "2");
  const position = await puzzle.getAttribute("position");
  const { grundy } = await page.evaluate((text) => nimlab.analyze(text), position);
  await page.getByRole("spinbutton").fill(String(grundy));
  await press(page, "Check");
  await expect(page.getByText("1 solved")).toBeVisible();
  await expectAccessible(page);

  await press(page, "Previous");
  await expect(puzzle).toHaveAttribute("seed", "1");
  await expect(page.getByRole("img", { name: "Solved" })).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await expect(puzzle).toHaveAttribute("position", position);
  await expect(page.getByRole("img", { name: "Solved" })).toBeVisible();
  await expect(page.getByRole("spinbutton")).toHaveValue(String(grundy));
});

test("the Lab proves the period of a typed pattern, under a progress bar", async ({ page }) => {
  await page.goto("/#v=1&view=lab&state=pattern&end");
  const field = page.getByLabel("Pattern", { exact: true });
  await field.fill("octal 0.18 {n}");
  await field.press("Enter");
  await expect(page.getByText("from 0 to 7")).toBeVisible();
  await field.fill("octal ·16 {n}");
  await field.press("Enter");
  await expect(page.getByRole("progressbar")).toBeAttached();
  await expect(page.getByText("repeat every 149,459. This is proved.")).toBeVisible();
  await page.locator('[aria-label^="octal 0.16 9: "]').click();
  await expectPosition(page.locator("#game"), "octal 0.16 9");
});

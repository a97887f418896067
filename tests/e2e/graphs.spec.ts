import { expect, test } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { chooseElement, expectPosition } from "./board.ts";
import { openLesson } from "./lessons.ts";

test("a digraph is built in the editor, survives a reload, and is played", async ({ page }) => {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto("/#v=1&opponent=friend&p=digraph+a-%3Eb+at+a&end");
  await page.locator("#edit").click();
  const editor = page.locator("nimlab-graph-editor");
  await chooseElement(editor, "b");
  await press("Join to a new vertex");
  for (const name of ["a", "c", "c", "a"]) await chooseElement(editor, name);
  await expect(editor.getByRole("status")).toContainText("cycle");
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator("textarea")).toHaveValue("digraph a->b, b->c, a->c at a");

  await press("Play this position");
  const game = page.locator("nimlab-game");
  await expect(game.getByRole("application").getByText("*2")).toBeVisible();
  for (const name of ["a", "b"]) await chooseElement(game, name);
  await expectPosition(game, "digraph a->b, b->c, a->c at b");
});

test("the gallery's own rules become games", async ({ page }) => {
  await openLesson(page, "gallery-games");
  for (const id of ["fibonacci", "moore", "staircase", "northcott"])
    await expect(page.locator(`#${id}`)).toHaveJSProperty("scene.parts.0.game", "digraph");
});

// Links to Practice and the Lab. Those of version 1 must open the same thing for ever.

import { expect, type Page, test } from "@playwright/test";

const open = (page: Page, view: string, state: string) =>
  page.goto(`/#v=1&view=${view}&state=${state}&end`);
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("a link to a reconstruction shows its clues", async ({ page }) => {
  // The clues are ..b./.r../r.b./..r., as crates/tutor/tests/rebuild.rs has them.
  await open(page, "practice", "rebuild-1-1");
  await expect(page.locator(".layout .entry")).toHaveText(
    [..."..B..R..R.B...R."].map((clue) => clue.replace(".", "")),
  );
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a link to the Lab holds the top row and the filters", async ({ page }) => {
  await open(page, "lab", "three-row,a:5");
  await expect(page.getByText("With a top row of 5 ")).toBeVisible();
  await page.getByLabel("Top row a").fill("7");
  await press(page, "Show");
  await expect(page).toHaveURL(/state=three-row,a:7&/);

  await press(page, "Small regions");
  await page.getByLabel("Value", { exact: true }).selectOption("2");
  await page.getByLabel("Label", { exact: true }).selectOption("[1/2]");
  await expect(page).toHaveURL(/state=regions,value:2,label:1\/2&/);
  await press(page, "Three-row Chomp");
  await expect(page).toHaveURL(/state=three-row,a:7&/);

  await open(page, "lab", "three-row,a:5");
  await expect(page.getByText("With a top row of 5 ")).toBeVisible();
  await open(page, "lab", "regions,value:1,label:1");
  await expect(page.getByLabel("Label", { exact: true })).toHaveValue("[1]");
  await expect(page.locator(".atlas .entry").first()).toHaveAccessibleName(/^cram \.\.: value 1/);
  await open(page, "lab", "regions");
  await expect(page.getByText("All 533 regions")).toBeVisible();
  for (const family of ["cram", "cram-row", "chomp"]) {
    await open(page, "lab", family);
    await expect(page.locator("nimlab-table")).toHaveJSProperty("family", family);
  }
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("the Lab's misère Cram has the book's values, a link, and the same figure to embed", async ({
  page,
}) => {
  const entry = (name: RegExp) => page.locator("nimlab-table").getByRole("button", { name });
  await open(page, "lab", "cram");
  await press(page, "Misère play");
  await expect(page).toHaveURL(/state=cram,rule:misere&/);
  await expect(entry(/^misere cram 5x8: value 3/)).toBeVisible();
  await expect(entry(/^misere cram 5x5: value 2/)).toBeVisible();
  await page.goBack();
  await expect(entry(/^cram 5x5: value 0/)).toBeVisible();
  await open(page, "lab", "cram,rule:misere");
  await press(page, "Embed");
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(/ misere/);
});

test("a state that cannot be read is reported, and what can be is kept", async ({ page }) => {
  await open(page, "lab", "three-row,a:10001");
  await expect(page.locator(".notice")).toContainText("dropped: state");
  await expect(page.getByLabel("Top row a")).toHaveValue("120");
  await open(page, "practice", "nimber-9-4");
  await expect(page.locator('nimlab-puzzle[kind=nimber][level="1"][seed="4"]')).toBeVisible();
  await expect(page.locator(".notice")).toContainText("dropped: state");
});

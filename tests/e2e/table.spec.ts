import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { openArticle } from "./article.ts";
import { expectAccessible } from "./axe.ts";

const cell = (page: Page, position) => page.locator(`[aria-label^="${position}: "]`);

async function download(page: Page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

test("a cited value looks cited, and a CSV with gaps says that it has them", async ({ page }) => {
  await openArticle(page, '<nimlab-table rows="3,7" columns="3,9"></nimlab-table>');
  await expect(cell(page, "cram 3x3")).toHaveText("0");
  await expect(cell(page, "cram 7x9").locator(".cited")).toHaveText("(1)");
  await expect(page.getByText(/Cited, and not checked/)).toBeVisible();
  const [name, csv] = await download(page, "Download CSV (incomplete)");
  expect(name).toBe("cram-incomplete.csv");
  expect(csv).toContain("cram 7x9,,,cited,1,");
  await expectAccessible(page);

  const table = page.locator("nimlab-table");
  await table.evaluate((it) => Object.assign(it, { rows: 1, columns: 2, misere: true }));
  expect(await download(page, "Download CSV")).toEqual([
    "cram.csv",
    expect.stringContaining("misere cram 1x2,P,0,"),
  ]);
  await table.evaluate((it) => Object.assign(it, { family: "three-row", a: 10000, misere: false }));
  await expect(page.getByRole("button", { name: "Download CSV" })).toBeDisabled();
});

test("the reader's filters last until the author sets those very attributes", async ({ page }) => {
  await openArticle(page, '<nimlab-table family="regions" cells="4-5" value="0"></nimlab-table>');
  const table = page.locator("nimlab-table");
  await expect(cell(page, "cram ../..")).toHaveAccessibleName(/value 0.*label \[2\]/);
  await page.getByLabel("Value", { exact: true }).selectOption("any");
  await expect(page.locator(".entry")).toHaveCount(17);
  await table.evaluate((it) => it.setAttribute("cells", "4"));
  await expect(page.locator(".entry")).toHaveCount(5);
  await table.evaluate((it) => it.setAttribute("value", "2"));
  await expect(page.locator(".entry")).toHaveCount(3);
  await expectAccessible(page);
});

test("a point of the plot opens its board, under CSS zoom too", async ({ page }) => {
  await openArticle(
    page,
    '<nimlab-table family="three-row" a="4" style="zoom: 0.7"></nimlab-table>',
  );
  const { x, y, width, height } = await page.getByRole("img", { name: /^Plot/ }).boundingBox();
  await page.mouse.click(x + 0.8 * width, y + 0.7 * height);
  await expect(page.locator("nimlab-game")).toHaveAttribute("position", "chomp 7,7,4");
  await page.getByLabel("Top row a").fill("5");
  await page.keyboard.press("Enter");
  await expect(page.getByText("From b = 7 on, c \u2212 b is always 4.")).toBeVisible();
  await expect(page.locator("nimlab-table")).toHaveJSProperty("a", "5");
  await expectAccessible(page);
});

test("on a phone tables fit, and one that must scroll keeps its row numbers", async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await openArticle(
    page,
    `<nimlab-table rows="1-2"></nimlab-table><nimlab-table family="chomp" rows="2"></nimlab-table>
    <nimlab-table family="cram-row" length="80"></nimlab-table>`,
  );
  await expect(cell(page, "cram 1x80")).toHaveText(/\d/);
  const scrollers = page.locator(".scroller");
  const overflows = () =>
    scrollers.evaluateAll((all) => all.map((it) => it.scrollWidth > it.clientWidth));
  expect(await overflows()).toEqual(Array(6).fill(false));

  await page.getByRole("slider").fill("40");
  await cell(page, "cram 1x80").scrollIntoViewIfNeeded();
  expect((await overflows()).at(-1)).toBe(true);
  await expect(page.getByRole("rowheader", { name: "40+" })).toBeInViewport({ ratio: 0.9 });
});

test("in an article a cell is reached by keys, and opens a game unless the page objects", async ({
  page,
}) => {
  await openArticle(page, '<nimlab-table rows="2-3" columns="2-4"></nimlab-table>');
  await expect(cell(page, "cram 3x3")).toHaveText("0");
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("nimlab-game")).toHaveAttribute("position", "cram 3x3");
  await page.getByRole("button", { name: "Close" }).click();
  await expect(cell(page, "cram 3x3")).toBeFocused();

  await page.evaluate(() =>
    document.addEventListener("nimlab-open", (event) => {
      event.preventDefault();
      document.title = event.detail.position;
    }),
  );
  await cell(page, "cram 2x4").click();
  await expect(page).toHaveTitle("cram 2x4");
  await expect(page.locator("nimlab-game")).toHaveCount(0);
});

test("a table off the screen is filled for printing, and a bad attribute is named", async ({
  page,
}) => {
  await openArticle(
    page,
    `<nimlab-table rows="5-99"></nimlab-table><div style="height: 300vh"></div>
    <nimlab-table family="cram-row" length="300"></nimlab-table>`,
  );
  await expect(page.getByRole("alert")).toHaveText(/99.*rows.*32/);
  await expect(page.getByText("repeat every 34")).toBeAttached();
  await page
    .locator("nimlab-table")
    .first()
    .evaluate((table) => table.setAttribute("rows", "2"));
  await expect(cell(page, "cram 2x12")).toHaveAccessibleName(/value 0/);
});

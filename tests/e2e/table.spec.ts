import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { citedCram } from "../../web/src/elements/table/cited.ts";
import { toCsv } from "../../web/src/elements/table/csv.ts";
import { openArticle } from "./article.ts";
import { expectAccessible } from "./axe.ts";

function reference(name) {
  const lines = readFileSync(`tests/data/${name}.tsv`, "utf8").trim().split("\n");
  return lines
    .filter((line) => !line.startsWith("#"))
    .slice(1)
    .map((line) => line.split("\t"));
}

const cell = (page: Page, position) => page.locator(`[aria-label^="${position}: "]`);

/** The records of the table's CSV, which here have no comma inside a field but the last. */
async function download(page: Page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download CSV" }).click(),
  ]);
  const lines = readFileSync(await file.path(), "utf8")
    .trim()
    .split("\r\n");
  return lines.slice(1).map((line) => line.replaceAll('"', "").split(","));
}

test("each Cram cell says what it rests on, and a cited value is never shown as proved", async ({
  page,
}) => {
  await openArticle(page, '<nimlab-table rows="3,4,7" columns="3,4,9,11,15"></nimlab-table>');
  await expect(cell(page, "cram 3x3")).toHaveAccessibleName(/value 0, computed/);
  await expect(cell(page, "cram 4x4")).toHaveAccessibleName(/value 0, follows from a theorem/);
  await expect(cell(page, "cram 7x9")).toHaveAccessibleName("cram 7x9: value 1, only cited");
  await expect(cell(page, "cram 7x11")).toHaveAccessibleName("cram 7x11: not known");
  await expect(cell(page, "cram 4x15")).toHaveAccessibleName(
    /wins, follows from a theorem; value 4, only cited/,
  );
  await expect(page.getByText(/Cited, and not checked.*Lemoine and Viennot/)).toBeVisible();

  const records = await download(page);
  const citedOnly = records.find(([position]) => position === "cram 7x9");
  expect(citedOnly.slice(1, 5)).toEqual(["", "", "cited", "1"]);
  await expect(page.getByRole("button", { name: "Go on" })).toBeVisible();
  await expectAccessible(page);
});

test("a citation gives way once the solver has the value", async ({ page }) => {
  expect(citedCram(3, 12)).toBe(1);
  await openArticle(page, '<nimlab-table rows="3" columns="12"></nimlab-table>');
  await expect(async () => {
    const goOn = page.getByRole("button", { name: "Go on" });
    if (await goOn.isVisible()) await goOn.click();
    await expect(cell(page, "cram 3x12")).toHaveAccessibleName(/value 1, computed[^;]*$/, {
      timeout: 1000,
    });
  }).toPass();
  await expect(page.getByText("cited")).toHaveCount(0);
});

test("the citations are the published values", () => {
  const published = new Map(
    reference("cram_rectangles").map(([position, grundy, outcome]) => [
      position,
      grundy === "-" ? outcome : Number(grundy),
    ]),
  );
  for (let rows = 1; rows <= 32; rows++) {
    for (let columns = rows; columns <= 32; columns++) {
      const cited = citedCram(rows, columns);
      if (cited !== undefined) expect(cited).toBe(published.get(`cram ${rows}x${columns}`));
    }
  }
});

test("one row of up to 1,000 cells has period 34", async ({ page }) => {
  await openArticle(page, '<nimlab-table family="cram-row"></nimlab-table>');
  const caption = page.locator("[part=caption]");
  await expect(caption).toContainText("From n = 53 on they repeat every 34.", { timeout: 60_000 });
  await expect(page.locator(".exception")).toHaveCount(7);
  const values = new Map((await download(page)).map(([position, , grundy]) => [position, grundy]));
  expect(values.size).toBe(1000);
  for (const [position, grundy] of reference("cram_strips")) {
    if (values.has(position)) expect(values.get(position), position).toBe(grundy);
  }
});

test("Chomp bars show their values and all their winning bites", async ({ page }) => {
  await openArticle(
    page,
    '<nimlab-table family="chomp" rows="1,3,8" columns="1,3,10"></nimlab-table>',
  );
  await expect(cell(page, "chomp 1x1")).toHaveAccessibleName(/value 0.*no winning bite/);
  await expect(cell(page, "chomp 3x3")).toHaveAccessibleName(/value 5.*winning bite b2$/);
  await expect(cell(page, "chomp 8x10")).toHaveAccessibleName(/value 51.*winning bite \w+ or \w+$/);
});

test("the atlas has every region, and is filtered by value and by label", async ({ page }) => {
  await openArticle(page, '<nimlab-table family="regions" value="2" label="1/2"></nimlab-table>');
  await expect(page.locator("progress")).toHaveCount(0);
  await expect(cell(page, "cram ....")).toHaveAccessibleName(/value 2.*label \[1\/2\]/);
  await expect(cell(page, "cram ../..")).toHaveCount(0);
  await page.getByLabel("Value", { exact: true }).selectOption("any");
  await page.getByLabel("Label", { exact: true }).selectOption("any");
  await expect(page.locator('.entry[title*="label"]')).toHaveCount(533);

  // The reader's filters last until the author sets those very attributes.
  await page.locator("nimlab-table").evaluate((table) => table.setAttribute("cells", "4"));
  await expect(page.locator(".entry")).toHaveCount(5);
  await page.locator("nimlab-table").evaluate((table) => table.setAttribute("value", "2"));
  await expect(page.locator(".entry")).toHaveCount(3);
  await expectAccessible(page);
});

test("three-row lists end or repeat, and a point of the plot opens its board", async ({ page }) => {
  await openArticle(page, '<nimlab-table family="three-row" a="4"></nimlab-table>');
  await expect(page.getByText("4 P-positions. The list ends at (4, 7, 7)")).toBeVisible();
  await expect(page.locator(".entry")).toHaveText([/4, 4, 8/, /4, 5, 9/, /4, 6, 10/, /4, 7, 7/]);
  const plot = page.getByRole("img", { name: /^Plot/ });
  const { width, height } = await plot.boundingBox();
  await plot.click({ position: { x: 0.8 * width, y: 0.7 * height } });
  await expect(page.locator("nimlab-game")).toHaveAttribute("position", "chomp 7,7,4");

  await page.getByLabel("Top row a").fill("5");
  await page.keyboard.press("Enter");
  await expect(page.getByText("From b = 7 on, c \u2212 b is always 4.")).toBeVisible();
  await expectAccessible(page);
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

test("text stays text in a CSV", () => {
  expect(toCsv([["=1+1", " @a", 'say "a,b"\n', -1, null]])).toBe(
    `"'=1+1","' @a","say ""a,b""\n",-1,\r\n`,
  );
});

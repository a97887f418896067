import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { openArticle } from "./article.ts";
import { expectAccessible } from "./axe.ts";
import { eventsOf, test, typeMove } from "./hosts.ts";

const GAME = '<nimlab-game position="nim 1,2"></nimlab-game>';
const press = (page: Page, name) => page.getByRole("button", { name, exact: true }).click();

function languagesRequested(page: Page) {
  const tags = [];
  page.on("request", (request) =>
    tags.push(...(/nimlab\.(\w+)\.js/.exec(request.url())?.slice(1) ?? [])),
  );
  return tags;
}

test("each figure speaks the nearest lang, whenever that language loads, and follows a change", async ({
  page,
}) => {
  await openArticle(
    page,
    `<script src="/nimlab.hr.js"></script><div lang="hr">${GAME}</div>
    <section lang="pl-PL"><div id="host"></div></section>`,
  );
  await page.locator("#host").evaluate((host, game) => {
    host.attachShadow({
      mode: "open",
    }).innerHTML = `<div id="inner">${game}<nimlab-board position="nim -1"></nimlab-board></div>`;
  }, GAME);
  const [first, second] = [0, 1].map((index) => page.locator("nimlab-game").nth(index));
  const error = page.locator("nimlab-board [part=error]");
  await expect(first).toContainText("Crveni je na potezu");
  await expect(second).toContainText("Red to move");
  await expect(second.locator(".scheme").first()).toHaveAttribute("lang", "en");
  await typeMove(second, "h2-1");

  await page.addScriptTag({ url: "/nimlab.pl.js" });
  await expect(second).toContainText("Czerwony bierze 1 ze stosu 2.");
  await expect(second.getByRole("application")).toHaveAccessibleName(/Strzałki/);
  await expect(error).toContainText("Ta liczba nie może być ujemna");

  await page.locator("section").evaluate((section) => (section.lang = "hr"));
  await expect(error).toContainText("Ovaj broj ne smije biti negativan");
  await page.locator("#inner").evaluate((inner) => (inner.lang = "de"));
  await expect(second).toContainText("Blue to move");
  await page.evaluate(() =>
    nimlab.addLanguage("de", { game: { playerTurn: "{{player}} <zieht>" } }),
  );
  await expect(second).toContainText("Blue <zieht>");
  expect(await eventsOf(page, "nimlab-error")).toEqual([
    { message: "A heap cannot be negative (at character 5)" },
  ]);
});

test("players are named in every part of their game, and in no other", async ({ page }) => {
  await openArticle(
    page,
    `<nimlab-game position="nim 1,2" moves="h1-1 h2-2" players="Ana, <i>Ivo"></nimlab-game>${GAME}`,
  );
  const [named, plain] = [0, 1].map((index) => page.locator("nimlab-game").nth(index));
  await expect(named).toContainText("<i>Ivo wins!");
  await expect(named).toContainText("Ana threw the win away");
  await expect(plain).toContainText("Red to move");
  await named.evaluate((game) => (game.players = ["Ola", "Jan"]));
  await expect(named).toContainText("Ola threw the win away");
});

test("on a right-to-left page the controls mirror, and the board does not", async ({ page }) => {
  await openArticle(page, '<nimlab-game position="cram 2x3" coordinates></nimlab-game>');
  const isBefore = async (first, second) =>
    (await first.boundingBox()).x < (await second.boundingBox()).x;
  const buttons = ["Undo", "Restart"].map((name) => page.getByRole("button", { name }));
  const columns = ["a", "c"].map((name) => page.getByText(name, { exact: true }));
  const order = async () => [await isBefore(...buttons), await isBefore(...columns)];
  expect(await order()).toEqual([true, true]);
  await page.locator("main").evaluate((main) => (main.dir = "rtl"));
  await expect.poll(order).toEqual([false, true]);
  await page.evaluate(() => {
    nimlab.addLanguage("he", {});
    document.documentElement.lang = "he";
  });
  await expect(page.locator(".headline")).toHaveCSS("direction", "rtl");
  expect(await order()).toEqual([false, true]);
});

test("an English playground loads no language until one is chosen, which links and figures then carry", async ({
  page,
  browser,
}) => {
  const requested = languagesRequested(page);
  await page.goto("/#v=1&opponent=friend&p=nim+1,2&m=h2-1&end");
  await press(page, "Language");
  await expect(page.getByText("no native speaker has reviewed them")).toBeVisible();
  await expectAccessible(page);
  expect(requested).toEqual([]);
  await press(page, "Polski");
  await expect(page.locator("nimlab-game")).toContainText("Ruch ma Niebieski");
  expect(requested).toEqual(["pl"]);

  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(other.locator("nimlab-game")).toContainText("Ruch ma Niebieski");
  await press(page, "Osadź");
  await expect(page.getByLabel("Wklej to")).toHaveValue(
    /src="nimlab\.pl\.js".*<nimlab-game [^>]*lang="pl"/s,
  );
  await press(page, "Iframe");
  await other.goto(await page.getByLabel("Adres rysunku").inputValue());
  await expect(other.locator("nimlab-game")).toContainText("Ruch ma Niebieski");
  await other.close();

  await page.goto("about:blank");
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
});

test("a language that cannot be loaded leaves English, and says so", async ({ page }) => {
  await page.route("**/nimlab.pl.js", (route) => route.abort());
  await page.goto("/#lang=pl");
  await expect(page.getByRole("alert")).toContainText("nimlab.pl.js, could not be loaded");
});

test.describe("for a Croatian reader", () => {
  test.use({ locale: "hr-HR" });

  test("the playground starts in Croatian, from the disk too, and leads to the lessons in it", async ({
    page,
  }) => {
    await page.goto(pathToFileURL("dist/site/index.html").href);
    await press(page, "Lekcije");
    await page.getByRole("link", { name: "Nim, Chomp i igre iza njih" }).click();
    await expect(page.locator("nimlab-game").first()).toContainText("Tvoj potez");
    await expect(page.locator("main [lang=en]:not(.scheme)")).toHaveCount(0);
    await page.getByRole("link", { name: "polski" }).click();
    await expect(page.locator("nimlab-game").first()).toContainText("Twój ruch");
    await page.getByRole("link", { name: "Gra", exact: true }).click();
    await expect(page.getByRole("button", { name: "Lekcje" })).toBeVisible();
  });
});

import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { expectPosition } from "./board.ts";
import { eventsOf, test } from "./hosts.ts";
import { checkClaims, openLesson } from "./lessons.ts";

const PICTURES = ["board", "game", "tree", "puzzle"].map((name) => `nimlab-${name}`).join();

/** Calls a function of the page's own API. */
const ask = (page: Page, name: string, ...args: unknown[]) =>
  page.evaluate(([name, args]) => window.nimlab[name](...args), [name, args]);

async function expectEveryFigureInPrint(page: Page) {
  await page.emulateMedia({ media: "print" });
  const blank = (figures: Element[]) =>
    figures.flatMap((figure) => {
      const drawn = (root: ShadowRoot | null): boolean =>
        [...(root?.querySelectorAll("*") ?? [])].some(
          (child) =>
            (child.matches("svg:not(.icon), td, .half") && child.checkVisibility()) ||
            drawn(child.shadowRoot),
        );
      return drawn(figure.shadowRoot) ? [] : [figure.outerHTML];
    });
  await expect.poll(() => page.locator(`${PICTURES}, nimlab-table`).evaluateAll(blank)).toEqual([]);
  await expect(page.locator("nimlab-value [part=value]", { hasText: "?" })).toHaveCount(0);
  await expect(page.locator("[part=verdict]", { hasText: "Who wins is not known" })).toHaveCount(0);
  for (const tree of await page.locator("nimlab-tree").all())
    await expect(tree.getByRole("treeitem").nth(3)).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.emulateMedia({ media: "screen" });
}

async function expectClaimsToHold(page: Page, atLeast: number) {
  const claims = await page.evaluate(checkClaims);
  expect(claims.length).toBeGreaterThanOrEqual(atLeast);
  expect(claims.filter(({ stated, found }) => stated !== found)).toEqual([]);
}

/** What holds of every page. Loading one is slow, so each test adds the page's own checks. */
async function expectSoundPage(page: Page, name: string, ownChecks: () => Promise<void>) {
  test.slow();
  const requests = await openLesson(page, name);
  await test.step("it prints every figure without being scrolled", () =>
    expectEveryFigureInPrint(page));
  await ownChecks();
  await test.step("its links lead somewhere, and its figures need no script but nimlab.js", async () => {
    const lost = (links) => links.map((a) => a.hash).filter((id) => !document.querySelector(id));
    expect(await page.locator('a[href^="#"]').evaluateAll(lost)).toEqual([]);
    const sources = (scripts) => scripts.map((script) => script.getAttribute("src"));
    expect(await page.locator("script[src]").evaluateAll(sources)).toEqual([
      "../lessons.js",
      "../nimlab.js",
    ]);
  });
  await test.step("it fits a phone, and axe finds nothing", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
  await test.step("axe finds nothing in the dark either", async () => {
    await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
    await expect(page.locator("nimlab-board .scheme").first()).toHaveClass(/dark/);
    await expectAccessible(page);
  });
  expect(await eventsOf(page, "nimlab-error")).toEqual([]);
  expect(requests.filter((url) => !/^(file|blob):/.test(url))).toEqual([]);
}

test("the lesson on the Sprague-Grundy theorem works offline, and what it states is true", ({
  page,
}) => expectSoundPage(page, "sprague-grundy", () => expectClaimsToHold(page, 22)));

test("the lesson on Nim and Chomp works offline, and what it states is true", ({ page }) =>
  expectSoundPage(page, "nim-chomp", async () => {
    await expectClaimsToHold(page, 25);
    const text = (await page.locator("main").innerText()).replace(/\s+/g, " ");

    await test.step("the six lists of three rows", async () => {
      const rows = await page.locator("#triples tbody td").allInnerTexts();
      expect(rows).toHaveLength(6);
      for (const [a, row] of rows.entries()) {
        const { differences, cycle } = await ask(page, "threeRowChomp", a);
        const listed = row.match(/\(\d+, \d+, \d+\)/g);
        const overhangs = cycle.length
          ? listed.map((_, at) => differences[at] ?? cycle[0])
          : differences;
        expect(listed).toEqual(overhangs.map((over, at) => `(${a}, ${a + at}, ${a + at + over})`));
        expect(
          row
            .match(/b \+ (\d+)\)/)
            ?.slice(1)
            .map(Number) ?? [],
        ).toEqual(cycle);
      }
    });

    await test.step("the cycles", async () => {
      for (let a = 0; a < 120; a++)
        expect((await ask(page, "threeRowChomp", a)).cycle.length).toBeLessThan(2);
      const first = await ask(page, "threeRowChomp", 120);
      expect(text).toContain(
        `from b = ${120 + first.differences.length} on it goes ${first.cycle.join(", ")},`,
      );
      const far = await ask(page, "threeRowChomp", 6541);
      expect(text).toContain(
        `period ${far.cycle.length} from b = ${6541 + far.differences.length}`,
      );
    });

    await page.getByRole("link", { name: "eats from one arm" }).click();
    await expectPosition(page.locator("#square"), "chomp 3,1,1,1,1");
  }));

test("the lesson on Cram works offline, and what it states is true", ({ page }) =>
  expectSoundPage(page, "cram", async () => {
    await expectClaimsToHold(page, 35);

    await test.step("the longest and shortest games", async () => {
      const plates = await page.locator("#lengths .plates > div").all();
      expect(plates).toHaveLength(3);
      for (const plate of plates) {
        const board = plate.locator("nimlab-board");
        const { start, moves, winner } = await board.evaluate((element) => element.scene);
        const [, kind, stated] = (await plate.innerText()).match(/(Longest|Shortest): (\d+)/);
        const best =
          kind === "Longest"
            ? (await ask(page, "gameLengths", start)).at(-1)
            : (await ask(page, "shortestGame", start)).length;
        expect([moves.length, best, !!winner]).toEqual([Number(stated), Number(stated), true]);
      }
    });

    await test.step("the rectangles, each computed or marked as cited", async () => {
      const oneRow = page.locator("nimlab-table[family=cram-row]");
      await oneRow.scrollIntoViewIfNeeded();
      await expect(oneRow.locator("[part=caption]")).toContainText("repeat every 34");
      for (const rows of [3, 5]) {
        const table = page.locator(`nimlab-table[rows="${rows}"]`);
        await table.scrollIntoViewIfNeeded();
        await expect(table.locator("td .unknown")).toHaveCount(0);
        const entries = await table.locator("td").allInnerTexts();
        const zeros = entries.flatMap((entry, at) =>
          /^\(?[0P]/.test(entry.trim()) ? [at + 1] : [],
        );
        const stated = await page.locator(`[data-rows="${rows}"]`).innerText();
        expect(stated.match(/\d+/g).map(Number)).toEqual(zeros);
      }
      await expect(
        page.getByRole("button", { name: /^cram 5x12: .* value 3, only cited/ }),
      ).toBeVisible();
    });
  }));

for (const [name, elements] of [
  ["gallery", 6],
  ["figures", 2],
] as const) {
  test(`the ${name} page shows each figure beside its own markup`, ({ page }) =>
    expectSoundPage(page, name, async () => {
      const specimens = await page.locator(".specimen").evaluateAll((specimens) =>
        specimens.map(({ children: [live, code] }) => {
          const parsed = document.createElement("template");
          parsed.innerHTML = code.textContent;
          return [live, parsed].map(({ innerHTML }) =>
            innerHTML.replaceAll(' translate="no"', "").replace(/\s+/g, " ").trim(),
          );
        }),
      );
      for (const [live, shown] of specimens) expect(shown).toBe(live);
      expect(new Set(specimens.join().match(/<nimlab-\w+/g)).size).toBe(elements);
    }));
}

test("a lesson has the theme that was chosen in the playground", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: /dark/i }).click();
  await page.goto("/lessons/figures.html");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(27, 26, 24)");
  await expect(page.locator("nimlab-board .scheme").first()).toHaveClass(/dark/);
  await page.evaluate(() => localStorage.setItem("nimlab-theme", "light"));
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 253, 248)");
});

test("with scripts off, every figure of the lessons shows, and fits a phone", async ({
  browser,
}) => {
  const page = await browser.newPage({
    javaScriptEnabled: false,
    viewport: { width: 360, height: 740 },
  });
  for (const name of ["nim-chomp", "cram"]) {
    await openLesson(page, name);
    const figures = page.locator(`${PICTURES}, nimlab-table, nimlab-value`);
    await expect(figures.locator("> [slot=fallback]:visible")).toHaveCount(await figures.count());
    await expect(page.locator(".live:visible")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  await page.close();
});

test("the lesson on Cram counts the winning openings of 7x7", async ({ page }) => {
  await openLesson(page, "cram");
  const { moves } = await ask(page, "analyze", "cram 7x7", { moves: true, outcomeOnly: true });
  expect(moves.filter(({ outcome }) => outcome !== "P")).toEqual([]);
  await expect(page.locator("#openings")).toHaveText(`all ${moves.length} first moves win`);
});

// What editors, stylesheets, slide shows and devices do to a figure.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { openArticle } from "./article.ts";
import {
  boardOf,
  eventsOf,
  expectWorking,
  FIGURES,
  pointOn,
  positionsAfter,
  script,
  test,
} from "./hosts.ts";

const BAR = '<nimlab-game position="chomp 3x3" values="none"></nimlab-game>';

test("editors that curl quotes, make ellipses, escape and add tags", async ({ page }) => {
  const spellings = {
    "cram #../.../...": [
      '<nimlab-value position="“cram #../…/…”"></nimlab-value>',
      "<nimlab-value>cram<br>#..<br>\n…<br />...</nimlab-value>",
      "<nimlab-value><p>cram&nbsp;</p><p>#..</p>\n<p>…</p><p>...</p></nimlab-value>",
    ],
    "misere nim 1,2": [
      "<nimlab-value position=”misere nim 1,2″ show=“outcome”></nimlab-value>",
      "<nimlab-value position=“misère nim 1,2”></nimlab-value>",
    ],
    "cram 3x3": ["<nimlab-value position=“cram 3×3” words=‘safe, unsafe’></nimlab-value>"],
    "poset a<b, a<c": [
      "<nimlab-value>poset a &lt; b, a&lt;c</nimlab-value>",
      "<nimlab-value>poset a &amp;lt; b, a&amp;lt;c</nimlab-value>",
      '<nimlab-value position="poset a&amp;lt;b, a&amp;amp;lt;c"></nimlab-value>',
    ],
  };
  for (const [position, tags] of Object.entries(spellings)) {
    await openArticle(page, tags.join(""));
    await expect
      .poll(() => positionsAfter(page, "nimlab-analysis"))
      .toEqual(tags.map(() => position));
  }
});

test("a position that curled quotes have cut beyond repair is refused, not misread", async ({
  page,
}) => {
  await openArticle(page, "<nimlab-value position=“cram .../.../...”></nimlab-value>");
  await expect(page.getByRole("alert")).toContainText("Curled quotes");
});

test("bad notation shows in place and harms no other figure", async ({ page }) => {
  await openArticle(page, `<nimlab-board position="nmi 1"></nimlab-board>${FIGURES}`);
  await expect(page.locator("nimlab-board").getByRole("alert")).toContainText("nim");
  await expectWorking(page);
});

for (const [name, around, reveal] of [
  ["a closed details", "<details>@</details>", "document.querySelector('details').open = true"],
  ["a hidden tab", "<div id=tab hidden>@</div>", "document.querySelector('#tab').hidden = false"],
  ["a scaled slide", '<div style="transform: scale(0.45); transform-origin: 20% 0">@</div>', ""],
  ["a zoomed slide", '<div style="zoom: 0.6">@</div>', ""],
]) {
  test(`in ${name}, a click hits the right square`, async ({ page }) => {
    await openArticle(page, around.replace("@", BAR));
    const game = page.locator("nimlab-game");
    await expect(game.locator("svg[role=application]")).toBeAttached();
    await page.evaluate(reveal);
    await page.mouse.click(...(await pointOn(game, 0.3, 0)));
    await expect.poll(() => positionsAfter(page, "nimlab-move")).toEqual(["chomp 3,2,2"]);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const figure of [BAR, '<nimlab-tree position="cram 3x3" depth="2"></nimlab-tree>']) {
    test(`swipes and the wheel scroll the page over ${figure.match(/[\w-]+/)}`, async ({
      page,
      context,
    }) => {
      await openArticle(page, `${figure}<div style="height: 3000px"></div>`);
      const picture = page.locator("svg[role=application], svg[role=tree], [role=tree]").first();
      const box = await picture.boundingBox();
      const [x, y] = [180, Math.min(box.y + box.height / 2, 600)];
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, 40);
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
      const device = await context.newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y: y - 40 });
      for (const lift of [60, 80, 100, 120]) await touch("touchMove", { x, y: y - lift });
      await touch("touchEnd");
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(60);
      expect(await eventsOf(page, "nimlab-move")).toEqual([]);
    });
  }

  test("one tap previews a move and the next makes it", async ({ page }) => {
    await openArticle(page, BAR);
    const middle = await pointOn(page.locator("nimlab-game"));
    await page.touchscreen.tap(...middle);
    await page.touchscreen.tap(...middle);
    await expect.poll(() => positionsAfter(page, "nimlab-move")).toEqual(["chomp 3,1,1"]);
  });
});

test("a slide show sees the arrow keys, Backspace and Delete unless a figure has the focus", async ({
  page,
}) => {
  const slides = "<script>keys = []; document.onkeydown = (event) => keys.push(event.key)</script>";
  await openArticle(page, `${slides}${BAR}<nimlab-tree position="nim 1,2"></nimlab-tree>`);
  const board = boardOf(page.locator("nimlab-game"));
  await board.hover();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Delete");
  for (const figure of [board, page.getByRole("treeitem").first()]) {
    await figure.focus();
    for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "Backspace", "Delete"])
      await page.keyboard.press(key);
  }
  expect(await page.evaluate(() => window.keys)).toEqual(["ArrowRight", "Delete"]);
});

test("a game is completed by keyboard alone, and announced", async ({ page }) => {
  await openArticle(page, '<nimlab-game position="cram 1x3"></nimlab-game>');
  await expect(boardOf(page.locator("nimlab-game"))).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => eventsOf(page, "nimlab-end")).toEqual([{ winner: 1 }]);
  await expect(
    page.locator("[aria-live], [role=status]").filter({ hasText: /Red.*win/ }),
  ).not.toHaveCount(0);
});

const AGGRESSIVE = `* { margin: 9px; line-height: 0.3; letter-spacing: 9px; text-transform: uppercase }
  svg, button, span, div { display: none !important } main { color: #000 }`;

for (const [name, style, media] of [
  ["an aggressive stylesheet", AGGRESSIVE, {}],
  ["a dark page", "body { background: #111; color: #eee }", {}],
  [
    "a light page on a dark system",
    "body { background: #fff; color: #111 }",
    { colorScheme: "dark" },
  ],
  ["forced colours", "", { forcedColors: "active" }],
]) {
  test(`legible under ${name}`, async ({ page }) => {
    await page.emulateMedia(media);
    await openArticle(page, `<style>${style}</style>${FIGURES}`);
    await expectWorking(page);
    await expect(page.locator("[part=verdict]")).toHaveCSS("letter-spacing", "normal");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("colours need no light-dark(), and a page's own properties change nothing", async ({
  page,
}) => {
  expect(script()).not.toContain("light-dark(");
  const board = '<nimlab-game position="cram #../..." look="crosses"></nimlab-game>';
  const look = async (style: string) => {
    await openArticle(page, `<style>main { ${style} }</style>${board}`);
    return page
      .locator(".cross")
      .evaluate((cross) => [getComputedStyle(cross).stroke, cross.getBoundingClientRect().width]);
  };
  expect(await look("--tone: red; --height-share: 0.1")).toEqual(await look(""));
});

test("themed through custom properties and parts", async ({ page }) => {
  const style =
    "main { --nimlab-ink: rgb(1, 2, 3) } nimlab-value::part(value) { font-weight: 900 }";
  await openArticle(page, `<style>${style}</style>${FIGURES}`);
  await expect(page.locator("[part=verdict]")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(page.locator("nimlab-value [part=value]")).toHaveCSS("font-weight", "900");
});

test("printing without scrolling first puts every figure on the paper", async ({ page }) => {
  const pictures = ["board", "game", "tree", "puzzle"].map((name) => `nimlab-${name}`);
  const body = [...pictures, "nimlab-value"].map((tag) => `<${tag} position="cram 3x4"></${tag}>`);
  const table = '<nimlab-table family="cram" rows="3" columns="3-5"></nimlab-table>';
  await openArticle(page, `<div style="height: 9000px"></div>${body.join("")}${table}`);
  await page.emulateMedia({ media: "print" });
  for (const tag of pictures)
    await expect(page.locator(`${tag} svg:not(.icon)`).first()).toBeVisible();
  await expect(page.locator("nimlab-value [part=value]")).toHaveText("1");
  await expect(page.locator("nimlab-table td")).toHaveText([/0/, /1/, /1/]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

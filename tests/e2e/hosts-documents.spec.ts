// Figures in other kinds of document, and in pages that are still loading.

import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { openArticle } from "./article.ts";
import {
  eventsOf,
  expectWorking,
  FIGURES,
  jobsOf,
  openPage,
  script,
  test,
  typeMove,
} from "./hosts.ts";

const EVERY_KIND = `${FIGURES}<nimlab-board position="poset a&lt;b, a&lt;c"></nimlab-board>
  <nimlab-tree position="nim 1,2"></nimlab-tree><nimlab-puzzle position="nim 3,5"></nimlab-puzzle>
  <nimlab-table rows="2-3" columns="2-5"></nimlab-table>`;

/** Runs in the page: every text in the shadow roots under `root`, and where each of its characters lies. */
function placesOfText(root) {
  const places = [];
  const visit = (node, origin) => {
    // Rows of controls do mirror.
    if (node.matches?.(".row.screen-only, .moves")) return;
    for (let at = 0; node.nodeType === Node.TEXT_NODE && at < node.length; at++) {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const { left, width } = range.getBoundingClientRect();
      if (width) places.push(`${node.data[at]} ${Math.round(left - origin)}`);
    }
    for (const child of (node.shadowRoot ?? node).childNodes) visit(child, origin);
  };
  for (const figure of root.children) visit(figure, figure.getBoundingClientRect().left);
  return places;
}

test("on a right-to-left page, tuples, moves and digits keep their order", async ({ page }) => {
  await openArticle(
    page,
    `<section><nimlab-game position="nim 3,5,6" moves="h1-1" why></nimlab-game>
    <nimlab-board position="poset grid 2x2"></nimlab-board><nimlab-table family="three-row" a="4"></nimlab-table></section>`,
  );
  await expect(page.locator("[part~=why]")).toContainText("h");
  await expect(page.locator("[part=verdict]")).toContainText(/Grundy value\s*1/);
  await expect(page.locator("nimlab-table")).toContainText(/\(4, ?\d+, ?\d+\)/);
  await expect.poll(() => jobsOf(page)).toEqual([]);
  await expect(async () => {
    const placesIn = async (direction) => {
      await page.evaluate((direction) => (document.dir = direction), direction);
      return page.locator("main > section").evaluate(placesOfText);
    };
    const usual = await placesIn("ltr");
    expect(usual.length).toBeGreaterThan(100);
    expect(await placesIn("rtl")).toEqual(usual);
  }).toPass({ timeout: 10_000 });
});

test("XHTML, as in an e-book", async ({ page }) => {
  await openPage(
    page,
    `<html xmlns="http://www.w3.org/1999/xhtml"><head><title>Book</title><script src="/nimlab.js"/></head>
    <body>${EVERY_KIND}<nimlab-board values="moves"><![CDATA[poset x<y]]></nimlab-board></body></html>`,
    "application/xhtml+xml",
  );
  await expectWorking(page);
  await expect(page.getByRole("treeitem").first()).toBeVisible();
  await expect(page.locator("nimlab-table td")).toHaveCount(8);
  await expect(page.locator("nimlab-board").last().getByText("y", { exact: true })).toBeVisible();
  await typeMove(page.locator("nimlab-game"), "a1-a2");
  await expect.poll(() => eventsOf(page, "nimlab-move")).toMatchObject([{ move: "a1-a2" }]);
  expect(await eventsOf(page, "nimlab-error")).toEqual([]);
});

for (const place of ["a frame", "a pop-out window"]) {
  test(`a figure moved into ${place} keeps its styles, its game and its phrases`, async ({
    page,
  }) => {
    await openArticle(
      page,
      `<section><nimlab-game id="game" position="nim 1,2,4"></nimlab-game>
      <a href="#game" data-nimlab-play="h3-4">Take four</a></section><iframe width="700" height="900"></iframe>`,
    );
    await typeMove(page.locator("nimlab-game"), "h1-1");
    const popup = place === "a frame" ? null : page.waitForEvent("popup");
    await page.evaluate((isFrame) => {
      const { document: other } = isFrame ? frames[0] : open();
      other.body.style.background = "#111";
      other.body.append(document.querySelector("section"));
    }, !popup);
    const host = (await popup) ?? page.frameLocator("iframe");
    const verdict = host.locator("[part=verdict]");
    await expect(verdict).toContainText(/Grundy value\s*6/);
    await expect(host.locator(".scheme").first()).toHaveCSS("color-scheme", "dark");
    // The panel is an element that is made only after the move.
    await host.getByText("Why?").click();
    await expect(host.locator("[part~=why] .scheme")).toHaveCSS("display", "contents");
    await host.getByText("Take four").click();
    await expect(verdict).toContainText(/Grundy value\s*3/);
    await typeMove(host.locator("nimlab-game"), "h2-1");
    await expect(verdict).toContainText(/Grundy value\s*0/);
  });
}

const trusting = (names: string) => ({
  "content-security-policy": `require-trusted-types-for 'script'; trusted-types ${names}`,
});

test("a list of trusted types that lacks ours is named in the message", async ({ page }) => {
  await openArticle(page, FIGURES, trusting("theirs"));
  await expect(page.getByRole("alert")).toHaveText([/lit-html/, /lit-html/]);
  expect(await page.evaluate(async () => (await nimlab.analyze("nim 3")).grundy)).toBe(3);
  await openArticle(page, `<script src="/nimlab.js"></script>${FIGURES}`, trusting("lit-html"));
  await expectWorking(page);
  await openArticle(page, FIGURES, { "content-security-policy": "trusted-types theirs" });
  await expectWorking(page);
});

test("with the script in the head, nothing moves, even while the page is still arriving", async ({
  page,
}) => {
  const prose = `<p>${"Some words of the article. ".repeat(20)}</p>`;
  const kinds = [
    ...EVERY_KIND.match(/<(nimlab-\w+).*?<\/\1>/g),
    "<nimlab-board>cram 5x5</nimlab-board>",
  ];
  let finish: () => void;
  const server = createServer((request, response) => {
    const kind = kinds[request.url.slice(1)];
    if (!kind) return response.end(script());
    response.setHeader("content-type", "text/html");
    response.write(`<!doctype html><script src="/nimlab.js"></script><script>shift = 0;
      new PerformanceObserver((list) => { for (const { value } of list.getEntries()) shift += value })
        .observe({ type: "layout-shift", buffered: true })</script><body>${prose}${kind}${prose.repeat(9)}`);
    finish = () =>
      response.end("<script>addEventListener('nimlab-analysis', () => heard = true)</script>");
  }).listen(0, "localhost");
  await new Promise((resolve) => server.once("listening", resolve));
  try {
    for (const [index, kind] of kinds.entries()) {
      await page.goto(`http://localhost:${server.address().port}/${index}`, {
        waitUntil: "commit",
      });
      await expect(page.locator("svg, table, [part=value]").first()).toBeVisible();
      await expect.poll(() => jobsOf(page)).toEqual([]);
      finish();
      await page.waitForLoadState();
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      expect.soft(await page.evaluate(() => shift), kind).toBeLessThan(0.1);
      // A listener at the foot of the page still hears of what was found before it came.
      if (kind.startsWith("<nimlab-game")) await page.waitForFunction(() => window.heard);
    }
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

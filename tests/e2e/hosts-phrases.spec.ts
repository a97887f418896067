// Phrases that act on a figure: under routers that claim every link, and on a phone.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { openPage, script, servePackages, test } from "./hosts.ts";

const BAR = '<nimlab-game id="bar" position="chomp 4x4" controls="none"></nimlab-game>';
const PHRASE = '<a href="#bar" data-nimlab-play="b2">This bite</a>';

async function expectPlayedInPlace(page) {
  const verdict = page.locator("[part=verdict]");
  await expect(verdict).toContainText(/Grundy value\s*[1-9]/);
  const address = page.url();
  await page.getByRole("link", { name: "This bite" }).click();
  await expect(verdict).toContainText(/Grundy value\s*0/);
  expect(page.url()).toBe(address);
}

test("reveal.js stays on its slide", async ({ page }) => {
  await servePackages(page);
  await openPage(
    page,
    `<!doctype html><link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">
    <div class="reveal"><div class="slides"><section>${PHRASE} <a href="#/last">Onwards</a></section>
      <section>${BAR}</section><section id="last">Last</section></div></div>
    <script src="/node_modules/reveal.js/dist/reveal.js"></script>
    <script>Reveal.initialize({ hash: true, transition: "none" })</script><script src="/nimlab.js"></script>`,
  );
  await expectPlayedInPlace(page);
  expect(await page.evaluate(() => Reveal.getIndices().h)).toBe(0);
  await page.getByRole("link", { name: "Onwards" }).click();
  await expect.poll(() => page.evaluate(() => Reveal.getIndices().h)).toBe(2);
});

test("MkDocs Material, after an instant navigation", async ({ page, baseURL }, info) => {
  test.skip(!process.env.CI && !!spawnSync("mkdocs", ["--version"]).error, "needs mkdocs-material");
  const files = {
    "mkdocs.yml": `site_name: Games\nsite_url: ${baseURL}/manual/\nplugins: []\nextra_javascript: [nimlab.js]
theme: { name: material, font: false, features: [navigation.instant] }`,
    "docs/index.md": "# Start\n\n[Read on](chomp.md)",
    "docs/chomp.md": `# Chomp\n\n${PHRASE}\n\n${BAR}`,
    "docs/nimlab.js": script(),
  };
  mkdirSync(info.outputPath("docs"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(info.outputPath(name), text);
  execFileSync("mkdocs", ["build", "--quiet", "--site-dir", "manual"], { cwd: info.outputDir });
  await page.route("**/manual/**", (route) => {
    const path = new URL(route.request().url()).pathname.replace(/\/$/, "/index.html");
    return route.fulfill({ path: info.outputDir + path });
  });
  const sitemap = page.waitForResponse("**/sitemap.xml");
  await page.goto("/manual/");
  await (await sitemap).finished();
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  await page.getByText("Read on").click();
  await expectPlayedInPlace(page);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test("a phrase finds its figure however the link was rewritten, and keeps its own listener", async ({
  page,
}) => {
  const links = ["/page#%C5%A1ah", "#/šah", "#/lesson?id=šah"].map(
    (href, index) =>
      `<a href="${href}" data-nimlab-play="h1-${index + 1}" onclick="this.title = 'heard'">Take</a>`,
  );
  await openPage(
    page,
    `<!doctype html><nimlab-value id="šah" position="nim 9"></nimlab-value>${links.join(" ")}<script src="/nimlab.js"></script>`,
  );
  for (const [index, link] of (await page.getByRole("link").all()).entries()) {
    await link.click();
    await expect(page.locator("[part=value]")).toHaveText(`${8 - index}`);
    await expect(link).toHaveAttribute("title", "heard");
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const lesson of ["nim-chomp", "cram"]) {
    test(`each phrase of ${lesson} is a fair target, and stays in view with its figure`, async ({
      page,
    }) => {
      await page.goto(`/lessons/${lesson}.html`);
      // A baked lesson shows a still picture before its figures start.
      await expect(page.getByRole("application").first()).toBeVisible();
      const faults = await page
        .locator("a[data-nimlab-play], a[data-nimlab-show]")
        .evaluateAll(async (phrases) => {
          const faults = phrases.length ? [] : ["no phrases"];
          for (const phrase of phrases) {
            phrase.scrollIntoView({ block: "center", behavior: "instant" });
            phrase.click();
            await new Promise(requestAnimationFrame);
            const { top, bottom, width, height } = phrase.getBoundingClientRect();
            const figure = document.querySelector(phrase.hash).getBoundingClientRect();
            const shown = Math.min(figure.bottom, innerHeight) - Math.max(figure.top, 0);
            if (
              top < -1 ||
              bottom > innerHeight + 1 ||
              Math.min(width, height) < 24 ||
              shown < Math.min(figure.height - 1, 200)
            )
              faults.push([phrase.textContent, top, width, height, shown]);
          }
          return faults;
        });
      expect(faults).toEqual([]);
    });
  }
});

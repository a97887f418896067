import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { expectGrundy, expectHeadline } from "./board.ts";
import { openPage, script, servePackages, test } from "./hosts.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const dialog = (page: Page) => page.getByRole("dialog", { name: "Embed" });

/** The text that the Embed dialog offers after these choices. */
async function offered(page: Page, ...choices: string[]) {
  if (!(await dialog(page).isVisible())) await button(page, "Embed").click();
  for (const name of choices) await dialog(page).getByRole("button", { name, exact: true }).click();
  return dialog(page).locator("textarea").first().inputValue();
}

/** Opens a file that holds nothing but `content`, with or without the script beside it. */
async function openFile(page: Page, name: string, content: string, withScript = false) {
  const path = (file: string) => test.info().outputPath(withScript ? "live" : "still", file);
  mkdirSync(path(""), { recursive: true });
  writeFileSync(path(name), content);
  if (withScript) writeFileSync(path("nimlab.js"), script());
  await page.goto(pathToFileURL(path(name)).href);
}

const paste = (page: Page, snippet: string) => openFile(page, "page.html", snippet, true);

const labels = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getAttribute("aria-label")));

test("a copied game shows the same figure, or its picture without the script", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/#v=1&first=computer&look=dots&coordinates=true&p=cram+3x4&m=a1-a2&end");
  await expectGrundy(page.locator("#game"), 0);
  const board = page.locator("nimlab-game").getByRole("application");
  const texts = await board.locator("text").allTextContents();
  await offered(page, "Copy HTML");
  await expect(dialog(page).getByRole("status")).toHaveText("Copied.");
  await expectAccessible(page);
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  expect(snippet).not.toMatch(/\n\s|style=|[^\n -~]/);
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download nimlab.js" }).click();
  expect(readFileSync(await (await saving).path(), "utf8") === script()).toBe(true);

  await paste(page, snippet);
  await expectHeadline(page.locator("nimlab-game"), "Your move");
  await expect(board.locator("text")).toHaveText(texts);
  await expect(board.locator(".join")).toHaveCount(1);
  await expect(page.locator("[slot=fallback]")).toBeHidden();

  await openFile(page, "page.html", snippet);
  await expect(page.getByRole("img", { name: /cram / }).locator("text")).toHaveText(texts);
});

test("a board is painted and labelled by pointing, and the tag shows the same", async ({
  page,
}) => {
  await page.goto("/#v=1&opponent=friend&p=cram+3x3&m=b1-b2&end");
  await expectGrundy(page.locator("#game"), 1);
  await offered(page, "Board", "Red", "a1", "a2", "a3", "a2", "Label", "c3");
  await dialog(page).getByLabel("Text of the label").fill("<b>x");
  await button(page, "c3").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  const drawn = (scope) => scope.locator(".drawn").locator("text, .paint-red");
  await expect(drawn(dialog(page))).toHaveText(["", "1", "A", "<b>x"]);
  await expect(dialog(page).getByLabel("Binary table")).toHaveCount(0);
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  const snippet = await offered(page, "Board");
  expect(snippet).toContain('paint="red: a1 a3" labels="c3: A; c2: &lt;b&gt;x"');
  await paste(page, snippet);
  await expect(drawn(page.locator("nimlab-board"))).toHaveText(["", "1", "A", "<b>x"]);
});

test("a copied tree has the nodes that were open, in their order", async ({ page }) => {
  await page.goto("/#v=1&opponent=friend&p=nim+2,3&end");
  const items = page.locator("nimlab-tree").getByRole("treeitem");
  await expect(items.nth(3)).toHaveAccessibleName(/[PN]/);
  const before = await items.count();
  await page.locator("nimlab-tree [role=treeitem][aria-expanded=false]").last().press("Space");
  await expect.poll(() => items.count()).toBeGreaterThan(before);
  await expect(page.locator("nimlab-tree [aria-busy=true]")).toHaveCount(0);
  const positions = async () =>
    (await labels(page, "[role=treeitem]")).map((it) => it.split(": ").at(-1));
  const open = await positions();
  await paste(page, await offered(page, "Tree"));
  await expect.poll(positions).toEqual(open);
});

test("a copied table keeps the reader's filter", async ({ page }) => {
  await page.goto("/#v=1&view=lab&state=three-row&end");
  await page.getByRole("spinbutton").fill("7");
  await page.getByRole("spinbutton").press("Enter");
  const triples = page.locator(".triples button");
  await expect(triples.first()).toContainText("(7, 7,");
  const listed = await triples.allTextContents();
  const snippet = await offered(page);
  await paste(page, snippet);
  await expect(triples).toHaveText(listed);
  await openFile(page, "page.html", snippet);
  await expect(page.locator("text", { hasText: "(7, " })).toContainText(["(7, 7,"]);
});

for (const state of ["which-1-3", "rebuild-2-5"]) {
  test(`the copied puzzle ${state} is the same one`, async ({ page }) => {
    await page.goto(`/#v=1&view=practice&state=${state}&end`);
    const pieces = "nimlab-puzzle .card :is(.picture, .entry)";
    await page.locator(pieces).first().waitFor();
    const set = await labels(page, pieces);
    const snippet = await offered(page);
    expect(snippet).toContain("<path");
    await paste(page, snippet);
    await expect.poll(() => labels(page, pieces)).toEqual(set);
  });
}

test("the iframe works in a sandbox on another page", async ({ page, baseURL }) => {
  await page.goto("/#v=1&opponent=friend&p=nim+3+%2B+cram+%23../...&m=1:h1-1&end");
  await expectGrundy(page.locator("#game"), 2);
  expect(await offered(page, "Iframe")).toBe(
    `${baseURL}/embed.html#v=1&figure=game&position=nim+3+%2B+cram+%23../...&moves=1:h1-1&end`,
  );
  const tag = await dialog(page).getByLabel("Or as a tag").inputValue();
  await page.setViewportSize({ width: 640, height: 1400 });
  await openFile(page, "page.html", tag.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  await expectGrundy(page.frameLocator("iframe").locator("nimlab-game"), 2);
  const overflow = ({ scrollHeight, clientHeight }) => scrollHeight - clientHeight;
  expect(await page.frameLocator("iframe").locator("html").evaluate(overflow)).toBe(0);
});

test("a damaged address says so, and sets only the element's own attributes", async ({ page }) => {
  await page.goto("/embed.html#v=2&figure=board&onclick=x&%3Cb%3E=1&position=nim+1,3");
  await expect(page.getByRole("alert")).toHaveText(/version.*cut short.*dropped: onclick, <b>/);
  expect(await page.locator("nimlab-board").evaluate((it) => it.getAttributeNames())).toEqual([
    "position",
  ]);
  await page.goto("/embed.html#v=1&figure=constructor&end");
  await expect(page.getByRole("alert")).toContainText("names no figure");
});

test("a picture keeps its own colours under Dark Reader", async ({ page }) => {
  await servePackages(page);
  await openPage(
    page,
    `<script src="nimlab.js"></script><script src="node_modules/darkreader/darkreader.js"></script>
    <nimlab-board position="cram 2x3 + chomp 2x2" moves="1:a1-a2" values="moves" size="figure"></nimlab-board>`,
  );
  const fills = () =>
    page
      .locator("nimlab-board .drawn *")
      .evaluateAll((all) => all.map((it) => getComputedStyle(it).fill));
  await page.evaluate(() => document.body.style.setProperty("background", "black"));
  await expect(page.locator("nimlab-board .scheme")).toHaveClass(/dark/);
  await expect(page.locator("nimlab-board .tag-win").first()).toBeVisible();
  const dark = await fills();
  await page.evaluate(() => {
    document.body.style.removeProperty("background");
    window.DarkReader.enable();
  });
  const sheets = ({ shadowRoot }) =>
    shadowRoot.adoptedStyleSheets.some(({ cssRules }) =>
      [...cssRules].some((it) => /darkreader/.test(it.cssText)),
    );
  await expect.poll(() => page.locator("nimlab-board").evaluate(sheets)).toBe(true);
  await expect.poll(fills).toEqual(dark);
});

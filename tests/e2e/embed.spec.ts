import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { expectGrundy, expectHeadline } from "./board.ts";
import { script, test } from "./hosts.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const dialog = (page: Page) => page.getByRole("dialog", { name: "Embed" });

/** The text that the Embed dialog offers after these choices. */
async function offered(page: Page, ...choices: string[]) {
  if (!(await dialog(page).isVisible())) await button(page, "Embed").click();
  for (const name of choices) await dialog(page).getByRole("button", { name, exact: true }).click();
  return dialog(page).getByRole("textbox").first().inputValue();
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
  await expect(page.getByRole("img", { name: "cram ..../#.../#..." }).locator("text")).toHaveText(
    texts,
  );
});

test("a copied tree keeps its settings, and its SVG holds every node", async ({ page }) => {
  await page.goto("/#v=1&opponent=friend&p=nim+2,3&m=h2-1&end");
  const tree = page.locator("nimlab-tree");
  await tree.getByRole("button", { name: "Options", exact: true }).click();
  await tree.getByLabel("Depth").selectOption("all");
  await expect(tree.locator(".caption")).toHaveText(Array(6).fill(/[PN]/));
  const nodes = await labels(page, "[role=treeitem]");
  const snippet = await offered(page, "Tree");
  const svg = await offered(page, "SVG");

  await paste(page, snippet);
  await expect.poll(() => labels(page, "[role=treeitem]")).toEqual(nodes);
  await openFile(page, "tree.svg", svg);
  await expect(page.locator("text", { hasText: /^[PN]/ })).toHaveCount(6);
});

test("a large tree is exported with the boards that are out of view", async ({ page }) => {
  await page.goto("/#v=1&opponent=friend&p=nim+4,5&end");
  const tree = page.locator("nimlab-tree");
  await tree.evaluate((it) => Object.assign(it, { merge: "none", depth: 3 }));
  await expect.poll(() => tree.getByRole("treeitem").count()).toBeGreaterThan(200);
  const boards = await tree.evaluate(
    ({ explorer }) =>
      explorer.figure.nodes.filter(({ shown }) => /[1-9]/.test(shown.node.position)).length,
  );
  const matchHeads = /fill="#c23a2b"/g;
  expect((await offered(page, "Tree", "SVG")).match(matchHeads)).toHaveLength(boards);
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
  await openFile(page, "page.html", tag.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  await expectGrundy(page.frameLocator("iframe").locator("nimlab-game"), 2);
});

test("addresses of version 1 keep their meaning", async ({ page }) => {
  const open = (fields: string) => page.goto(`/embed.html#v=1&${fields}&end`);
  await open("figure=game&position=nim+1,2&moves=h1-1&opponent=perfect&first=computer&theme=dark");
  await expectHeadline(page.locator("nimlab-game"), "The computer wins!");
  await expect(page.locator(".scheme").first()).toHaveClass(/dark/);
  await open("figure=board&position=chomp+2x3&coordinates=&size=figure");
  await expect(page.locator(".coordinate")).toHaveCount(5);
  await open("figure=tree&position=nim+1,1&depth=all&merge=none");
  await expect(page.getByRole("treeitem")).toHaveCount(5);
  await open("figure=table&family=cram&rows=2&columns=1-3");
  await expect(page.locator("td")).toHaveText(["1", "0", "1"]);
  await open("figure=puzzle&kind=nimber&position=nim+3,5");
  await expect(page.locator("nimlab-puzzle").getByRole("img", { name: "nim 3,5" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);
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

test("element names stay text, and pictures ignore the page's theme", async ({ page }) => {
  const names = ["{{1},2}", "a_b", "script", "\u00e9\u03b1", "\u0436"];
  await page.goto(`/#v=1&opponent=friend&p=${encodeURIComponent(`poset ${names.join("<")}`)}&end`);
  await expectGrundy(page.locator("#game"), 5);
  const snippet = await offered(page, "Board");
  const svg = await offered(page, "SVG");
  const tikz = await offered(page, "TikZ");
  expect(snippet).not.toContain("{{");
  for (const name of [
    "$\\{$$\\{$1$\\}$,2$\\}$",
    "a\\_b",
    "\\'{e}$\\alpha$",
    "\\nimlabletter{0436}",
  ]) {
    expect(tikz).toContain(`{${name}};`);
  }

  await page.keyboard.press("Escape");
  await page.emulateMedia({ colorScheme: "dark", forcedColors: "active" });
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await offered(page, "Board", "SVG")).toBe(svg);

  const shown = async (selector: string) => (await page.locator(selector).allTextContents()).sort();
  await paste(page, snippet);
  await expect.poll(() => shown(".element")).toEqual(names.toSorted());
  await openFile(page, "board.svg", svg);
  expect(await shown("svg > g > text")).toEqual(names.toSorted());
  await expect(page.locator("parsererror")).toHaveCount(0);
});

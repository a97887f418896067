import { expect, type Locator, type Page, test } from "@playwright/test";
import { openArticle } from "./article.ts";
import { expectAccessible } from "./axe.ts";
import { at, expectPosition, touch } from "./board.ts";

async function openTree(page: Page, attributes: string, before = "") {
  await openArticle(page, `${before}<nimlab-tree ${attributes}></nimlab-tree>`);
  return page.locator("nimlab-tree");
}

const button = (tree: Locator, name: string) => tree.getByRole("button", { name, exact: true });
const level = (tree: Locator, number: number) => tree.locator(`[aria-level="${number}"]`);
const captions = async (nodes: Locator) =>
  (await nodes.locator(".caption").allTextContents()).sort();

/** The pairs of cards and labels that overlap, and the labels that an edge runs through. */
function collisions(tree: Locator) {
  return tree.getByRole("tree").evaluate((svg: SVGSVGElement) => {
    const items = [...svg.querySelectorAll<SVGGraphicsElement>(".card, .move")];
    const boxes = items.map((item) => item.getBoundingClientRect());
    const found = [];
    boxes.forEach((a, index) => {
      for (const [other, b] of boxes.slice(0, index).entries()) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        // The boxes of two lines of text include their leading.
        if (across > 0 && down > 5) found.push([items[index].outerHTML, items[other].outerHTML]);
      }
    });
    const edges = [...svg.querySelectorAll<SVGPathElement>(".edge, .edge-winning")];
    for (const label of svg.querySelectorAll<SVGTextElement>(".move")) {
      const { x, y, width, height } = label.getBBox();
      for (let step = 0; step <= width; step++) {
        const point = new DOMPoint(x + step, y + height / 2);
        if (edges.some((edge) => edge.isPointInStroke(point))) found.push(label.outerHTML);
      }
    }
    return found;
  });
}

test("the two Cram trees show their first moves, with nothing overlapping", async ({ page }) => {
  const tree = await openTree(page, 'position="cram 3x3" depth="2"');
  await expect.poll(() => captions(level(tree, 2))).toEqual(["N ∗1", "N ∗1"]);
  await expect(tree.locator(".move", { hasText: "×8" })).toHaveCount(1);
  expect(await collisions(tree)).toEqual([]);

  await tree.evaluate((element) => element.setAttribute("position", "cram #../.../..."));
  await expect
    .poll(() => captions(level(tree, 2)))
    .toEqual(["N ∗1", "N ∗3", "N ∗3", "N ∗3", "P ∗0"]);
  await expect(tree.getByRole("status")).toContainText("0, 1, 3, 3 and 3. The first gap is at 2");
  await expect(tree.locator(".mex .gap b")).toHaveText("2");
  expect(await collisions(tree)).toEqual([]);
  await expectAccessible(page);

  await button(tree, "Options").click();
  await tree.getByLabel("Direction").selectOption("right");
  await tree.getByRole("combobox", { name: "Boards" }).selectOption("cells");
  await expect(tree.locator(".domino")).toHaveCount(0);
  expect(await collisions(tree)).toEqual([]);
  await tree.getByLabel("Merge").selectOption("none");
  await expect(level(tree, 2)).toHaveCount(10);
});

test("a tree is opened and closed by mouse and by keyboard", async ({ page }) => {
  const tree = await openTree(page, 'position="nim 1,2" depth="1" merge="none"');
  const items = tree.getByRole("treeitem");
  await expect(items).toHaveCount(4);
  await items.nth(1).locator(".knob").click();
  await expect(items).toHaveCount(6);
  await expect(items.nth(1)).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(items).toHaveCount(4);
  await page.keyboard.press("ArrowDown");
  await expect(items.nth(2)).toHaveAccessibleName("h2-1, P, nimber 0: nim 1,1");
  await expect(tree.getByRole("status")).toContainText("1 and 1. The first gap is at 0");
  await page.keyboard.press("ArrowRight");
  await expect(items.nth(2)).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("ArrowRight");
  await expect(level(tree, 3).first()).toBeFocused();
  await page.keyboard.press("Home");
  await expect(items.first()).toBeFocused();
});

test("the playground's tree follows the game, and plays to a node", async ({ page }) => {
  await page.goto("/#v=1&opponent=friend&p=nim+2,3&end");
  const [game, tree] = [page.locator("#game"), page.locator("nimlab-tree")];
  await tree.getByRole("treeitem", { name: /^h2-1, P/ }).click();
  await button(tree, "Play to here").click();
  await expectPosition(game, "nim 2,2");
  await expect(level(tree, 1)).toHaveAccessibleName("Current position, P, nimber 0: nim 2,2");
  await touch(game, at.match(0, 0));
  await expect(level(tree, 1)).toHaveAccessibleName("Current position, N, nimber 2: nim 0,2");
  await tree.getByRole("treeitem", { name: /^h2-2/ }).press("Enter");
  await expectPosition(game, "nim 0,0");

  await page.goto("/#v=1&opponent=friend&p=cram+%23../.../...&end");
  for (const move of ["b1-c1", "a1-b1"])
    await tree
      .getByRole("treeitem", { name: new RegExp(`^${move}`) })
      .first()
      .press("Space");
  // The options of a1-b1 are listed under it, and the first is the one after c1-c2.
  await expect(level(tree, 2).first()).toHaveAttribute("aria-expanded", "true");
  await level(tree, 3).first().click();
  await expect(tree.getByRole("group", { name: "After a1-b1 and c1-c2" })).toBeVisible();
  await expect(tree.getByRole("status")).toContainText("twins");
  await button(tree, "Play to here").click();
  await expectPosition(game, "cram #../..#/###");
});

test("a tree hides its values with those of its game, and names a missing game", async ({
  page,
}) => {
  const game = '<nimlab-game id="game" position="nim 1,2" values="none"></nimlab-game>';
  const tree = await openTree(page, 'for="game" mode="strategy"', game);
  await expect(level(tree, 2)).toHaveCount(3);
  await expect(level(tree, 1)).toHaveAccessibleName("Start: nim 1,2");
  await page.getByRole("button", { name: "Show values" }).click();
  await expect(level(tree, 2)).toHaveCount(1);
  await tree.evaluate((element) => element.setAttribute("for", "other"));
  await expect(tree.getByRole("alert")).toContainText("other");
});

test("a practice tree gives nothing away, gives reasons, and is finished by keyboard", async ({
  page,
}) => {
  const tree = await openTree(page, 'position="nim 1,2" mode="practice"');
  const [field, status] = [tree.getByRole("spinbutton"), tree.getByRole("status")];
  await page.evaluate(() => {
    window.answers = [];
    addEventListener("nimlab-answer", ({ detail }) => window.answers.push(detail));
  });
  await field.focus();
  await expect(tree.getByRole("treeitem", { name: /no label yet/ })).toHaveCount(5);
  await expect(tree.locator(".node.P, .node.N, .edge-winning")).toHaveCount(0);
  await expectAccessible(page);
  for (const [answer, said] of [
    [0, "Right. No move is left"],
    [0, "Not 0. The move h1-1 leads to 0"],
    [2, "Not 2. No option has that nimber"],
    [1, "Right. The one option has the nimber 0"],
    [2, "Right"],
    [0, "Right"],
    [3, "The whole tree is labelled, with 2 slips"],
  ] as const) {
    await page.keyboard.type(`${answer}\n`);
    await expect(status).toContainText(said);
  }
  await expect(button(tree, "Start again")).toBeFocused();
  expect(await page.evaluate(() => window.answers.at(-1))).toEqual({
    ...{ kind: "tree", id: "", position: "nim 1,2", answer: "3", correct: true },
    ...{ attempts: 1, hints: 0, labelled: 5, of: 5 },
  });
});

test("practice can ask for the author's words in place of nimbers", async ({ page }) => {
  const tree = await openTree(
    page,
    'position="nim 1" mode="practice" values="outcome" words="safe,unsafe"',
  );
  await level(tree, 1).click();
  await expect(tree).toContainText("Label the options of this position first");
  await level(tree, 2).click();
  await button(tree, "safe").click();
  await button(tree, "safe").click();
  await expect(tree.getByRole("status")).toContainText("Not safe. The move h1-1 leads to safe");
  await button(tree, "unsafe").click();
  await expect(tree.locator(".caption")).toHaveText(["unsafe", "safe"]);
});

test("a wide tree is capped, and a large one is drawn where it is looked at or printed", async ({
  page,
}) => {
  const tree = await openTree(page, 'position="nim 4000000000" depth="1"');
  await expect(level(tree, 2)).toHaveCount(25);
  await tree.getByRole("treeitem", { name: "3,999,999,976 more" }).click();
  await expect(level(tree, 2)).toHaveCount(49);

  await tree.evaluate((element) =>
    Object.assign(element, { position: "cram 3x4", merge: "none", depth: 2 }),
  );
  const [items, pictures] = [tree.getByRole("treeitem"), tree.locator(".thumbnail")];
  await expect(items).toHaveCount(222);
  await expect(pictures).toHaveCount(0);
  await button(tree, "Close-up").click();
  await expect(tree.getByRole("img", { name: /^Close-up/ }).locator(".thumbnail")).toHaveCount(18);
  await button(tree, "Close-up").click();
  await expect(items.first().locator(".thumbnail")).toHaveCount(1);
  expect(await pictures.count()).toBeLessThan(100);
  await items.first().press("End");
  await expect(items.last()).toBeInViewport();
  await expect(items.last().locator(".thumbnail")).toHaveCount(1);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(pictures).toHaveCount(222);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await button(tree, "Fit").click();
  await expect(tree.locator(".mark-p")).toBeAttached();
  await expect(tree.locator(".thumbnail, .move")).toHaveCount(0);
  const canvas = tree.locator(".canvas");
  expect(await canvas.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("a tree out of reach stops, says so, and shows no guess", async ({ page }) => {
  const tree = await openTree(page, 'position="cram 9x9" depth="1"');
  await expect(button(tree, "Go on")).toBeVisible();
  expect(new Set(await captions(tree))).toEqual(new Set(["?"]));
  await tree.evaluate((element) => element.setAttribute("position", "cram 15x15"));
  await expect(tree).toContainText("Too large to search");
});

test("on paper the steps are all taken, and an exercise stays blank", async ({ page }) => {
  const tree = await openTree(page, 'position="nim 1,1" mode="steps" values="outcome"');
  const labels = tree.locator(".caption");
  const tell = (type: string) => page.evaluate((name) => dispatchEvent(new Event(name)), type);
  await expect(labels).toHaveText(["?", "?", "?"]);
  await tell("beforeprint");
  await expect(labels).toHaveText(["P", "N", "P"]);
  await tell("afterprint");
  await expect(labels).toHaveText(["?", "?", "?"]);
  await tree.evaluate((element) => element.setAttribute("mode", "practice"));
  await expect(button(tree, "P")).toBeVisible();
  await tell("beforeprint");
  await expect(labels).toHaveText(["?", "?", "?"]);
});

test("the playground keeps a practice tree's labels, and its board gives no answer away", async ({
  page,
}) => {
  await page.goto("/#v=1&opponent=friend&p=nim+1,2&end");
  const [game, tree] = [page.locator("#game"), page.locator("nimlab-tree")];
  await expect(game).toContainText("Grundy value");
  await tree.getByLabel("View").selectOption("practice");
  await expect(game).not.toContainText("Grundy value");
  await tree.getByRole("spinbutton").fill("0");
  await button(tree, "Check").click();
  const node = level(tree, 2).first();
  await node.dblclick();
  await node.press("Enter");
  await expect(node).toHaveAttribute("aria-selected", "true");
  await page.getByRole("button", { name: "Hide values" }).click();
  await page.getByRole("button", { name: "Show values" }).click();
  await expect(tree).toContainText("1 of 5 labelled");
  await expectPosition(game, "nim 1,2");
  await page.reload();
  await expect(tree).toContainText("1 of 5 labelled");
  await expect(game).not.toContainText("Grundy value");
  await tree.getByLabel("View").selectOption("explore");
  await expect(game).toContainText("Grundy value");
});

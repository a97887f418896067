// A tree in the room that it is given: a window, a phone, a slide, a narrow column.

import { expect, type Locator, type Page, test } from "@playwright/test";
import { openArticle } from "./article.ts";
import { expectAccessible } from "./axe.ts";

const button = (tree: Locator, name: string) => tree.getByRole("button", { name, exact: true });

/** Presses where a control is, since Playwright's own click would scroll to it. */
async function pressInPlace(page: Page, control: Locator) {
  await expect(control).toBeInViewport({ ratio: 0.99 });
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

const hiddenPart = (tree: Locator) =>
  tree
    .locator(".canvas")
    .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);

for (const [width, height] of [
  [1280, 800],
  [360, 640],
]) {
  test(`at ${width} by ${height}, lessons reach the start with no scrolling by hand`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const tree = page.locator("nimlab-tree");
    const closeUp = tree.getByRole("img", { name: /^Close-up/ });

    await page.goto("/#v=1&opponent=friend&p=chomp+4x7&end");
    await tree.getByLabel("View").selectOption("steps");
    for (const name of ["Next", "Next", "Label all", "Back", "Next"]) {
      await pressInPlace(page, button(tree, name));
      await expect(closeUp).toBeInViewport({ ratio: 0.99 });
    }
    await expect(closeUp).toHaveAccessibleName(/chomp 4x7/);
    await expect(closeUp.locator(".thumbnail")).toHaveCount(28);
    await expect(tree.getByRole("status")).toBeInViewport({ ratio: 0.99 });

    await page.goto("/#v=1&opponent=friend&p=cram+4x5&end");
    await tree.getByLabel("View").selectOption("practice");
    await pressInPlace(page, tree.getByRole("spinbutton"));
    for (let done = 1; done <= 11; done++) {
      await expect(closeUp).toBeInViewport({ ratio: 0.99 });
      await expect(closeUp.locator(".caption", { hasText: "?" })).toHaveCount(1);
      const seen = (await closeUp.locator(".caption").allTextContents()).map(
        (text) => text.split("∗")[1],
      );
      let gap = 0;
      while (seen.includes(`${gap}`)) gap++;
      await page.keyboard.type(`${gap}\n`);
      await expect(tree.getByText(`${done} of 11 labelled`)).toBeInViewport();
    }
    await expect(tree.getByRole("status")).toContainText("without a slip");
    expect(await hiddenPart(tree)).toEqual([0, 0]);
  });
}

test("a tree takes the whole window, and gives it back", async ({ page }) => {
  await openArticle(
    page,
    '<div style="width: 500px; transform: scale(1)"><nimlab-tree position="cram 3x3"></nimlab-tree></div>',
  );
  const tree = page.locator("nimlab-tree");
  await button(tree, "Whole window").click();
  await expect
    .poll(async () => (await tree.locator(".canvas").boundingBox()).width)
    .toBeGreaterThan(1200);
  await expect(tree.getByRole("status")).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(tree, "Whole window")).toBeFocused();
  expect((await tree.locator(".canvas").boundingBox()).width).toBe(500);
});

test("a tree fits a slide and a narrow column, or scrolls within it", async ({ page }) => {
  await openArticle(
    page,
    `<nimlab-tree id="slide" position="cram 3x4" mode="steps" style="height: 380px"></nimlab-tree>
    <div style="width: 240px">
      <nimlab-tree id="small" position="cram 3x3" controls="none"></nimlab-tree>
      <nimlab-tree id="large" position="cram 3x4" depth="all" controls="none"></nimlab-tree>
      <nimlab-tree id="fit" position="cram 3x4" depth="all" controls="none" fit></nimlab-tree>
    </div>`,
  );
  const [slide, small, large, fit] = ["slide", "small", "large", "fit"].map((id) =>
    page.locator(`#${id}`),
  );
  await button(slide, "Label all").click();
  const [whole, panel] = [await slide.boundingBox(), await slide.locator(".details").boundingBox()];
  expect(panel.y + panel.height).toBeLessThanOrEqual(whole.y + 380.5);

  const redraws = await slide.evaluate(async (tree) => {
    const frames = async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    };
    await frames(20);
    let updates = 0;
    tree.addController({ hostUpdated: () => updates++ });
    await frames(10);
    return updates;
  });
  expect(redraws, "the tree comes to rest").toBeLessThan(5);

  await expect(small.locator(".caption")).toHaveCount(await small.getByRole("treeitem").count());
  await expect.poll(() => hiddenPart(small)).toEqual([0, 0]);
  await expect(fit.locator(".mark-p").first()).toBeAttached();
  expect(await hiddenPart(fit)).toEqual([0, 0]);
  await large.getByRole("treeitem").first().press("End");
  await expect(large.getByRole("treeitem").last()).toBeInViewport();
  expect((await large.locator(".canvas").boundingBox()).width).toBe(240);
});

test("a tree keeps its natural size in a flex row and as a float", async ({ page }) => {
  const tree = '<nimlab-tree position="nim 1,2" controls="none"></nimlab-tree>';
  const text = `<p>${"Words beside a figure. ".repeat(80)}</p>`;
  await openArticle(
    page,
    `${tree}<div style="display: flex">${tree}${text}</div><div style="float: left">${tree}</div>`,
  );
  await expect(page.locator('[role=tree][aria-busy="false"]')).toHaveCount(3);
  const widths = () => page.getByRole("tree").evaluateAll((all) => all.map((it) => it.clientWidth));
  await expect.poll(async () => new Set(await widths()).size).toBe(1);
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true });

  test("a nimber is entered with no keyboard over the tree", async ({ page }) => {
    await openArticle(page, '<nimlab-tree position="nim 1" mode="practice"></nimlab-tree>');
    const tree = page.locator("nimlab-tree");
    await expect(tree.getByRole("spinbutton")).toHaveAttribute("inputmode", "none");
    for (const name of ["1", "2", "3", "Erase the last digit", "Check"])
      await button(tree, name).tap();
    await expect(tree.getByRole("status")).toContainText("Not 12.");
  });

  test("a pinch zooms the tree and not the page, and a swipe pans it", async ({ page }) => {
    await openArticle(page, '<nimlab-tree position="cram 3x3" controls="zoom"></nimlab-tree>');
    const [canvas, picture] = [page.locator(".canvas"), page.getByRole("tree")];
    await expect(picture).toHaveAttribute("aria-busy", "false");
    const session = await page.context().newCDPSession(page);
    const { x, y, width, height } = await canvas.boundingBox();
    /** Moves fingers sideways, each between two distances from the middle. */
    const slide = async (...fingers: [number, number][]) => {
      for (let step = 0; step <= 8; step++) {
        const touchPoints = fingers.map(([from, to], id) => ({
          id,
          x: x + width / 2 + from + ((to - from) * step) / 8,
          y: y + height / 2,
        }));
        await session.send("Input.dispatchTouchEvent", {
          type: step ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const drawnWidth = async () => (await picture.boundingBox()).width;
    const scrolled = () => canvas.evaluate((box) => box.scrollLeft);

    const before = await drawnWidth();
    await slide([-40, -100], [40, 100]);
    await expect.poll(async () => (await drawnWidth()) / before).toBeCloseTo(2.5, 1);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    const middle = await scrolled();
    expect(middle).toBeCloseTo((before * 2.5 - width) / 2, -1.5);
    await slide([100, -50]);
    await expect.poll(scrolled).toBeGreaterThan(middle + 80);
    await slide([-150, -20], [150, 20]);
    await expect.poll(drawnWidth).toBeLessThan(width);
  });
});

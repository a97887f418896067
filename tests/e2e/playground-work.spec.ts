// What needs a real history, storage, focus or screen. The rest is in tests/headless/playground*.

import { expect, type Page, test } from "@playwright/test";
import { seededRandom } from "../api/reference.mjs";
import { at, expectPosition, touch } from "./board.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function typeMove(page: Page, move: string) {
  const field = page.locator("#game").getByLabel("Type a move");
  await field.fill(move);
  await field.press("Enter");
}

test("a drawing stays behind dialogs and views, and Share and Embed take it", async ({ page }) => {
  await page.goto("/#v=1&p=cram+2x2&end");
  await button(page, "Edit").click();
  await touch(page.locator("nimlab-position-editor"), at.cell(0, 0));
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/&p=cram\+%23.\/..&end$/);
  await page.keyboard.press("v");
  await page.keyboard.press("Escape");
  await expect(page).not.toHaveURL(/values=none/);
  await button(page, "Embed").click();
  await expect(page.getByLabel("Paste this into your page")).toHaveValue(
    /position="cram #\.\/\.\."/,
  );
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Lab" }).click();
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/view=lab/);
  await page.goBack();
  await page.reload();
  await expect(page.getByLabel("Or type it")).toHaveValue("cram #./..");
  await page.keyboard.press("Escape");
  await expectPosition(page.locator("#game"), "cram 2x2");
  await expect(button(page, "Edit")).toBeFocused();
});

test("a random walk over the controls, Back and reload loses no game or drawing", async ({
  page,
}) => {
  const random = seededRandom(3);
  const labels = [];
  let size = 20;
  const toPlay = async () => {
    await page.getByRole("link", { name: "Play" }).click();
    await page.keyboard.press("Escape");
  };
  const withDialog = (name: string) => async () => {
    await button(page, name).click();
    await button(page, "Close").click();
  };
  const make = [
    async () => {
      await page.evaluate(
        (hash) => location.assign(hash),
        `#v=1&opponent=friend&p=nim+${++size}&end`,
      );
      await expectPosition(page.locator("#game"), `nim ${size}`);
      await typeMove(page, "h1-2");
      labels.push(`nim ${size}: 1 move, h1-2`);
    },
    async () => {
      await toPlay();
      await button(page, "Edit").click();
      await page.getByLabel("Or type it").fill(`nim ${++size},1`);
      labels.push(`Drawing: nim ${size},1`);
    },
  ];
  const wander = [
    () => page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => {})),
    () => page.reload(),
    () => page.getByRole("link", { name: "Practice" }).click(),
    withDialog("Share"),
    () => toPlay().then(() => button(page, "Restart").click()),
    () => toPlay().then(() => button(page, "Cram").click()),
  ];
  await page.goto("/");
  for (let step = 0; step < 18; step++) {
    const choices = step % 3 ? wander : make;
    await choices[random(choices.length)]();
  }

  const other = await page.context().newPage();
  await other.goto("/#v=1&p=nim+1&end");
  const menu = other.getByLabel("Position", { exact: true });
  const saved = await menu.locator("optgroup option").allTextContents();
  expect(saved.sort()).toEqual([...labels].sort());
  const label = labels.find((each) => each.startsWith("nim"));
  await menu.selectOption({ label });
  await expectPosition(other.locator("#game"), `nim ${Number(label.slice(4, 6)) - 2}`);
});

test("Back returns to the place in the atlas from which a region was opened", async ({ page }) => {
  await page.goto("/#v=1&view=lab&state=regions&end");
  const entry = page.locator("nimlab-table .entry").nth(150);
  await entry.click();
  await expect(page.locator("#game")).toBeInViewport();
  await page.goBack();
  await expect(entry).toBeInViewport();
});

test("Why and the review show beside a board that keeps its size and gets the focus", async ({
  page,
}) => {
  await page.goto("/#v=1&opponent=friend&p=chomp+2x3&m=b1&end");
  const board = page.locator("#game").getByRole("application");
  const before = await board.boundingBox();
  await page.getByText("Why?").click();
  await expect(page.locator("nimlab-why")).toBeInViewport();
  expect(await board.boundingBox()).toEqual(before);
  await typeMove(page, "a2");
  await expect(button(page, "Try again from there")).toBeInViewport({ ratio: 1 });
  await button(page, "Try again from there").press("Enter");
  await expectPosition(page.locator("#game"), "chomp 2x3");
  await expect(board).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

  test("the tabs are on one line, the first tap counts, and sideways the board fits", async ({
    page,
  }) => {
    await page.goto("/");
    expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(60);
    await button(page, "More").tap();
    await expect(button(page, "Sum")).toBeInViewport({ ratio: 1 });
    await button(page, "Cram").tap();
    await expect(button(page, "Sum")).toBeHidden();
    await button(page, "Edit").tap();
    await page.getByLabel("Rows", { exact: true }).fill("6");
    await button(page, "Play this position").tap();
    await expectPosition(page.locator("#game"), "cram 6x5");
    await page.setViewportSize({ width: 667, height: 375 });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator("#game").getByRole("application")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  });
});

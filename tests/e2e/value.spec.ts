import { expect } from "@playwright/test";
import { openArticle } from "./article.ts";
import { test } from "./hosts.ts";

test("a value takes the type of its sentence and follows its attributes", async ({ page }) => {
  await openArticle(
    page,
    `<p style="font: 23px serif; color: rgb(90, 0, 0)">It is
    <nimlab-value position="nim 1,2"><i slot="fallback">three</i></nimlab-value>.</p>`,
  );
  const element = page.locator("nimlab-value");
  const value = element.locator("[part=value]");
  const set = (...pair: string[]) => element.evaluate((it, pair) => it.setAttribute(...pair), pair);
  await expect(value).toHaveText("3");
  await expect(value).toHaveCSS("font-size", "23px");
  await expect(value).toHaveCSS("color", "rgb(90, 0, 0)");
  await expect(page.getByText("three")).toBeHidden();
  await set("show", "outcome");
  await expect(value).toHaveText("N");
  await set("moves", "h2-1");
  await set("words", "safe, unsafe");
  await expect(value).toHaveText("safe");
  await set("show", "winner");
  await set("words", "");
  await expect(value).toHaveText("the previous player");
  await set("show", "colour");
  await expect(element.getByRole("alert")).toContainText("grundy, outcome, winner");
});

test("a value out of reach is not known, and its search can be stopped", async ({ page }) => {
  await openArticle(page, '<nimlab-value position="cram 9x9"></nimlab-value>');
  await expect(page.getByRole("img", { name: "not known yet" })).toBeVisible();
  await page.getByRole("button", { name: "Go on" }).click();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("button", { name: "Go on" })).toBeVisible();
});

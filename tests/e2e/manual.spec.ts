// The examples and recipes of the README and the embedding manual. The bundler's is in package.spec.ts.

import { expect, type Page } from "@playwright/test";
import { marked } from "marked";
import { openArticle } from "./article.ts";
import { eventsOf, expectWorking, FIGURES, script, test } from "./hosts.ts";
import { examples, MANUAL, README } from "./manual.ts";

const TAGS = ["game", "board", "tree", "value", "puzzle", "table"].map((name) => `nimlab-${name}`);

async function expectFigures(page: Page) {
  await expect(page.locator(TAGS.join()).first()).toBeVisible();
  for (const figure of await page.locator(TAGS.join()).all()) {
    await expect(figure.locator("svg, table, [part=value]").first()).toBeAttached();
  }
  expect(await eventsOf(page, "nimlab-error")).toEqual([]);
}

test("every HTML example shows its figures", async ({ page }) => {
  for (const example of examples("html", README + MANUAL).filter((code) =>
    code.includes("<nimlab-"),
  )) {
    await openArticle(page, example);
    await expectFigures(page);
  }
});

test("the Markdown recipe", async ({ page }) => {
  await openArticle(page, marked.parse(examples("markdown")[0]));
  await expectFigures(page);
});

test("the notebook recipe, run twice", async ({ page }) => {
  const [, template] = examples("python")[0].match(/HTML\(f'(.*)'\)/);
  const output = template.replace("{script}", script);
  await page.route("**/notebook", (route) =>
    route.fulfill({ body: output + output, contentType: "text/html" }),
  );
  await page.goto("/notebook");
  await expectFigures(page);
});

test("the strict policy recipe", async ({ page }) => {
  const [name, policy] = examples("http")[0].trim().split(": ");
  await openArticle(page, FIGURES, { [name]: policy });
  await expectWorking(page);
  expect(page.workers()).toHaveLength(1);
});

test("the manual names every attribute, event, part and theme property", async ({ page }) => {
  await openArticle(page, "");
  const attributes = await page.evaluate(
    (tags) => tags.flatMap((tag) => customElements.get(tag).observedAttributes),
    [...TAGS, "nimlab-sheet"],
  );
  const properties = script().match(/--nimlab-[a-z-]*[a-z]/g);
  const events = [...script().matchAll(/(?:emit|CustomEvent)\("(nimlab-[a-z]+)"/g)].map(
    ([, type]) => type,
  );
  const parts = [...script().matchAll(/ part="([a-z]+)"/g)].map(([, part]) => part);
  const missing = (name) => !new RegExp(`\`${name}[\`=]`).test(MANUAL);
  expect([...new Set([...attributes, ...properties, ...events, ...parts])].filter(missing)).toEqual(
    [],
  );
});

// Frameworks, which set properties where an author would write attributes.

import { expect } from "@playwright/test";
import { buildSync } from "esbuild";
import { openArticle } from "./article.ts";
import { eventsOf, openPage, test } from "./hosts.ts";

const REACT = `import { createElement } from "react";
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";
  const root = createRoot(document.querySelector("main"));
  window.show = (figures) => flushSync(() =>
    root.render(Object.entries(figures).map(([key, props]) => createElement("nimlab-" + key, { key, ...props }))));`;

const react = () =>
  buildSync({ stdin: { contents: REACT, resolveDir: "." }, bundle: true, write: false })
    .outputFiles[0].text;

for (const order of ["before", "after"]) {
  test(`React renders ${order} the script loads, and changes and removes its props`, async ({
    page,
  }) => {
    const show = (figures) => page.evaluate((figures) => window.show(figures), figures);
    await openPage(page, "<!doctype html><main></main>");
    await page.addScriptTag({ content: react() });
    if (order === "after") await page.addScriptTag({ url: "/nimlab.js" });
    await show({
      table: { rows: 3, columns: 4 },
      game: { position: "nim 1,2", why: true },
      puzzle: { kind: "rebuild", level: 1, seed: 7 },
      value: { position: "nim 3", show: "outcome" },
    });
    if (order === "before") await page.addScriptTag({ url: "/nimlab.js" });
    const [cells, value] = [page.locator("nimlab-table td"), page.locator("nimlab-value")];
    await expect(cells).toHaveText([/1/]);
    await expect(page.locator("[part~=why] .scheme > *").first()).toBeVisible();
    await expect(page.locator("nimlab-puzzle [part~=prompt]")).toBeVisible();
    await expect(value.locator("[part=value]")).toHaveText("N");

    await show({
      table: { rows: 3, columns: [3, 4] },
      game: { position: "nim 1,2", why: false },
      puzzle: { kind: "rebuild" },
      value: { children: "nim 5" },
    });
    await expect(cells).toHaveText([/0/, /1/]);
    await expect(page.locator("[part~=why] .scheme > *").first()).toBeHidden();
    await expect(value.locator("[part=value]")).toHaveText("5");
    await show({ value: { children: "nim 6" } });
    await expect(value.locator("[part=value]")).toHaveText("6");
    expect(await eventsOf(page, "nimlab-error")).toEqual([]);
  });
}

test("every property takes what its attribute would, and is cleared in every way", async ({
  page,
}) => {
  await openArticle(page, "");
  const faults = await page.evaluate(() => {
    const faults = [];
    for (const tag of ["game", "board", "tree", "value", "puzzle", "table"]) {
      for (const attribute of customElements.get(`nimlab-${tag}`).observedAttributes) {
        const name = attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
        const make = () => document.createElement(`nimlab-${tag}`);
        const written = (text) => {
          const element = make();
          element.setAttribute(attribute, text);
          return element[name];
        };
        const isFlag = written("") === true;
        const cases = isFlag
          ? [[true, true], ["", true], [false, false], ["false", false], [null], [undefined]]
          : [[3, "3"], [0, "0"], [""], [false], [null], [undefined]];
        for (const [given, wanted] of cases) {
          const held = Object.assign(make(), { [name]: "x" }, { [name]: given })[name];
          if (`${held ?? undefined}` !== `${wanted}`) faults.push([tag, name, given, held]);
        }
      }
    }
    return faults;
  });
  expect(faults).toEqual([]);
});

test("a property set before the script loads counts, until it is set again", async ({ page }) => {
  await openPage(
    page,
    `<!doctype html><nimlab-value id="one"></nimlab-value><nimlab-value id="two"></nimlab-value>
    <nimlab-value id="three">nim 3</nimlab-value><nimlab-table id="table"></nimlab-table>
    <script>one.position = two.position = "nim 1"; Object.assign(three, { position: "", show: undefined, moves: null });
      Object.assign(table, { rows: 3, columns: 4 })</script>
    <script src="/nimlab.js"></script><script>two.position = "nim 2"</script>`,
  );
  await expect(page.locator("nimlab-value [part=value]")).toHaveText(["1", "2", "3"]);
  await expect(page.locator("nimlab-table td")).toHaveText([/1/]);
});

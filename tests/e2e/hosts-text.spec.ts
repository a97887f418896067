// What typesetters, translators and Markdown do to the text of a figure.

import { expect } from "@playwright/test";
import { marked } from "marked";
import { openArticle } from "./article.ts";
import { eventsOf, openPage, positionsAfter, servePackages, test, typeMove } from "./hosts.ts";

const FORMULAS = String.raw`<p id="prose">$x^2$</p>
  <nimlab-value>cram $3 \times 4$</nimlab-value><nimlab-value>chomp \(2 \times 2\)</nimlab-value>
  <nimlab-value>poset $a$ &lt; $b$, $b$ &lt; $c$</nimlab-value><nimlab-game>nim $1,2$</nimlab-game>`;

const katex = (output: string) => async (page) => {
  await page.addScriptTag({ url: "/node_modules/katex/dist/katex.min.js" });
  await page.addScriptTag({ url: "/node_modules/katex/dist/contrib/auto-render.min.js" });
  const delimiters = [
    { left: "$", right: "$" },
    { left: "\\(", right: "\\)" },
  ];
  await page.evaluate((how) => renderMathInElement(document.body, how), { delimiters, output });
};

async function mathJax(page) {
  await page.addScriptTag({
    content: String.raw`MathJax = { tex: { inlineMath: [["$", "$"], ["\\(", "\\)"]] } }`,
  });
  await page.addScriptTag({ url: "/node_modules/mathjax/es5/tex-svg.js" });
  await page.evaluate(() => MathJax.startup.promise);
}

for (const [name, typeset, orders] of [
  ["MathJax", mathJax, ["before", "after"]],
  ["KaTeX", katex("htmlAndMathml"), ["before", "after"]],
  ["KaTeX without MathML", katex("html"), ["after"]],
]) {
  for (const order of orders) {
    test(`${name} typesets the page ${order} the figures start`, async ({ page }) => {
      await servePackages(page);
      await openPage(page, `<!doctype html>${FORMULAS}`);
      if (order === "before") await typeset(page);
      await page.addScriptTag({ url: "/nimlab.js" });
      const game = page.locator("nimlab-game");
      await typeMove(game, "h2-1");
      if (order === "after") await typeset(page);
      await expect(game.locator(".katex, mjx-container")).toBeAttached();
      await typeMove(game, "h1-1");
      await expect.poll(() => positionsAfter(page, "nimlab-move")).toEqual(["nim 1,1", "nim 0,1"]);
      await expect(page.locator("nimlab-value [part=value]")).toHaveText(["1", "2", "3"]);
      expect(await eventsOf(page, "nimlab-error")).toEqual([]);
    });
  }
}

/** Runs in the page, and does to every text what Chrome's translator does. Returns the texts. */
function translate(obeysMarks: boolean) {
  const texts = [];
  const visit = (node) => {
    if (node.localName === "script" || (obeysMarks && node.getAttribute?.("translate") === "no"))
      return;
    if (node.nodeType !== Node.TEXT_NODE || !node.data.trim())
      return [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].forEach(visit);
    const font = document.createElement("font");
    font.style.verticalAlign = "inherit";
    font.textContent = node.data.replace("1,2", "12");
    texts.push(node.data);
    node.replaceWith(font);
  };
  document.documentElement.classList.add("translated-ltr");
  visit(document.body);
  return texts;
}

test("a translator leaves figures alone, and one that does not changes no game", async ({
  page,
}) => {
  await openArticle(
    page,
    "<nimlab-game>nim 1,2</nimlab-game><nimlab-value position='nim 7'></nimlab-value>",
  );
  const game = page.locator("nimlab-game");
  await expect(game.locator("[part=verdict]")).toContainText(/Grundy value\s*3/);
  expect(await page.evaluate(translate, true)).toEqual(["Article"]);
  expect(await page.evaluate(translate, false)).toContain("nim 1,2");
  await typeMove(game, "h2-1");
  await expect.poll(() => positionsAfter(page, "nimlab-move")).toEqual(["nim 1,1"]);
  await expect(game.locator("[part=verdict]")).toContainText(/Grundy value\s*0/);
  await expect(game.locator("[part=status]")).toContainText("Blue");
});

test("a text that was translated before the script came is refused", async ({ page }) => {
  await openPage(page, "<!doctype html><nimlab-value>nim 1,2</nimlab-value>");
  await page.evaluate(translate, true);
  await page.addScriptTag({ url: "/nimlab.js" });
  await expect(page.getByRole("alert")).toContainText("translator");
});

test("a blank line in Markdown gives a message, and hides none of the article", async ({
  page,
}) => {
  const cut = [
    "<nimlab-value>cram\n#..\n...\n\n...\n..#</nimlab-value>",
    "See <nimlab-value>cram\n\nooo\nooo</nimlab-value>",
    "<nimlab-value>poset a < b\n\nb < c</nimlab-value>",
    "<nimlab-value>nim 1,2\n\n3</nimlab-value>",
    "<nimlab-value>\ncram\n#..\n\n...\n</nimlab-value>",
  ];
  await openArticle(page, marked.parse(`${cut.join("\n\nNext.\n\n")}\n\nThe end.`));
  await expect(page.getByRole("alert")).toHaveText(cut.map(() => /blank line/));
  await expect(page.getByText("The end.")).toBeVisible();

  const whole = [
    "<nimlab-value>poset a < b</nimlab-value>\n\n## Exercises",
    "<nimlab-value>nim 1,2</nimlab-value>\n\n3 heaps are harder.",
    "<nimlab-value>cram 3x4</nimlab-value>\n\n...",
    "<nimlab-value>\n\ncram\n#..\n\n...\n...\n\n</nimlab-value>",
  ];
  await openArticle(page, marked.parse(whole.join("\n\n")));
  await expect
    .poll(async () => (await positionsAfter(page, "nimlab-analysis")).sort())
    .toEqual(["cram #../.../...", "cram 3x4", "nim 1,2", "poset a<b"]);
});

test("a self-closed figure hides none of the article, and a stand-in stays hidden", async ({
  page,
}) => {
  await openArticle(
    page,
    `<p id="prose">Both <nimlab-value position="nim 1" /> and <nimlab-value position="nim 2" />.</p>
    <p><nimlab-value position="nim 3">Needs scripts</nimlab-value></p>
    <p><nimlab-value position="nim 4"> nim 9</nimlab-value></p>
    <section><nimlab-table family="cram" rows="1" columns="2" /><h2>Next</h2></section>
    <nimlab-board position="nim 5" />
    <p>The end.</p>`,
  );
  await expect(page.locator("p > nimlab-value [part=value]")).toHaveText(["1", "2", "3", "4"]);
  await expect(page.locator("#prose > nimlab-value:empty")).toHaveCount(2);
  await expect(page.locator("nimlab-table + h2")).toBeVisible();
  await expect(page.locator("nimlab-board + p")).toBeVisible();
  expect(await page.locator("body").innerText()).not.toMatch(/Needs scripts|nim 9/);
});

test("a board of ellipses is read as before, with a note for the author alone", async ({
  page,
  baseURL,
}) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await openArticle(
    page,
    '<nimlab-value>cram …/…</nimlab-value><nimlab-value position="cram #../…"></nimlab-value>',
  );
  await expect(page.getByRole("note")).toHaveText([/Write o for a free cell/]);
  await expect.poll(() => positionsAfter(page, "nimlab-analysis")).toContain("cram 2x3");
  expect(warnings).toEqual([expect.stringContaining("cram …/…")]);

  await page.route("**/nimlab.js", (route) => route.fulfill({ path: "dist/nimlab.js" }));
  await page.goto(`${baseURL.replace("localhost", "blog.localhost")}/article.html`);
  await expect(page.locator("[part=value]")).toHaveCount(2);
  await expect(page.getByRole("note")).toHaveCount(0);
});

test("an error names a place that the author can find", async ({ page }) => {
  await openArticle(
    page,
    `<nimlab-value position="nim 1,x"></nimlab-value><nimlab-value position="nim 1" moves="h1-1 h7-1"></nimlab-value>
    <nimlab-value>
      cram
      ...
      .?.
    </nimlab-value>`,
  );
  const [position, move, text] = await page
    .getByRole("alert")
    .nth(2)
    .waitFor()
    .then(() => page.getByRole("alert").allTextContents());
  expect(position).toContain("character 7");
  expect(move).not.toContain("character");
  expect(text).toMatch(/found "\?" \(in the line “\.\?\.”\)$/);
});

test("a winner is named in the author's words", async ({ page }) => {
  await openArticle(
    page,
    `<nimlab-value position="nim 1" show="winner" words="Bob,Alice"></nimlab-value>
    <nimlab-value position="nim 1" show="winner" words="Bob"></nimlab-value>`,
  );
  await expect(page.locator("[part=value]")).toHaveText(["Alice", "the player to move"]);
});

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { csvParse } from "d3-dsv";
import { openArticle } from "./article.ts";
import { expectAccessible } from "./axe.ts";

const sample = (name) => readFileSync(`tests/data/samples/${name}`, "utf8").trim();
const press = (within: Page | Locator, name) =>
  within.getByRole("button", { name, exact: true }).click();

async function saved(page: Page, button, path) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  await file.saveAs(path);
  return path;
}

async function move(puzzle: Locator, name) {
  await expect(puzzle.locator("nimlab-surface")).not.toHaveAttribute("disabled");
  await puzzle.getByRole("textbox").fill(name);
  await puzzle.getByRole("textbox").press("Enter");
}

async function giveNimber(puzzle: Locator, value) {
  await puzzle.getByRole("spinbutton").fill(`${value}`);
  await press(puzzle, "Check");
}

/** A right answer to each exercise of the sheet that the first test sets. */
const SOLVE = [
  async (puzzle: Locator) => {
    const heaps = (await puzzle.getByRole("img").getAttribute("aria-label")).match(/\d+/g);
    await giveNimber(
      puzzle,
      heaps.reduce((sum, heap) => sum ^ Number(heap), 0),
    );
  },
  (puzzle: Locator) => move(puzzle, "h2-1"),
  async (puzzle: Locator) => {
    await move(puzzle, "b2");
    await press(puzzle, "Check");
  },
  async (puzzle: Locator) => {
    await puzzle.getByRole("checkbox").first().check();
    await press(puzzle, "Check");
  },
  (puzzle: Locator) => move(puzzle, "h1-3"),
  (puzzle: Locator) => move(puzzle, "b1-c1"),
];

test("a sheet of six kinds is set, answered by three students with a reload, marked and read", async ({
  page,
  browser,
}, info) => {
  test.slow();
  await page.goto("/#v=1&view=practice&state=nimber-2-7-nim&end");
  await press(page, "Add to a sheet");
  await press(page, "Your sheet (1)");
  await page.getByLabel("Name of the sheet").fill("Week <3>");
  await page.getByLabel("Give each student").check();
  await page.getByLabel("Tries").selectOption("2");
  for (const [kind, position] of [
    ["move", "nim 1,2"],
    ["all-moves", "chomp 2x2"],
    ["which", "cram 2x2; cram 1x2"],
    ["win", "nim 3"],
    ["shortest", "cram 1x4"],
  ]) {
    await page.getByLabel("Kind of exercise").selectOption(kind);
    await page.getByLabel("A position of your own").fill(position);
    await page.keyboard.press("Enter");
  }
  await page.getByLabel("Your own question for exercise 2").fill("Beat <b>me</b>");
  await expectAccessible(page);
  const link = await page.getByLabel("The sheet's link, for").inputValue();
  const webPage = await saved(page, "Download as a web page", info.outputPath("sheet.html"));
  await press(page, "Worksheet");
  await expect(page.locator(".paper li .picture")).toHaveCount(6);
  await expect(page.locator(".solution")).toHaveCount(0);
  await press(page, "Answer key");
  await expect(page.locator(".solution").nth(1)).toHaveText("The winning move is h2-1.");

  const files = [];
  for (const [name, address, solved] of [
    ["Ana Žužić", link, [0, 1, 2, 3, 4, 5]],
    ["Ola Łęcka", pathToFileURL(webPage).href, [0, 3]],
    ["=1+<i>2</i>", link, [2]],
  ]) {
    const student = await browser.newPage();
    const puzzles = student.locator("nimlab-puzzle");
    await student.goto(address);
    await expect(puzzles.first()).toContainText("Enter your name");
    await student.getByLabel("Your name").fill(name);
    await student.keyboard.press("Enter");
    await expect(student.getByText("Beat <b>me</b>")).toBeVisible();
    await move(puzzles.nth(1), "h1-1");
    await expect(puzzles.nth(1).getByRole("status").last()).toContainText("1 try is left");
    await press(puzzles.nth(1), "Start again");
    for (const [done, index] of solved.entries()) {
      await SOLVE[index](puzzles.nth(index));
      await expect(student.getByText(`${done + 1} of 6 solved`).first()).toBeVisible();
      if (!done) await student.reload();
    }
    await expect(student.getByLabel("Your name")).toHaveValue(name);
    files.push(
      await saved(student, "Download my answers", info.outputPath(`${files.length}.json`)),
    );
    await student.close();
  }

  await press(page, "Mark answers");
  await page.getByLabel("Or its web page").setInputFiles(webPage);
  await page.getByLabel("The students' files").setInputFiles(files);
  await expect(page.getByRole("rowheader")).toHaveText([
    "=1+<i>2</i>",
    "Ana Žužić",
    "Ola Łęcka",
    "Solved by",
  ]);
  await page.getByRole("button", { name: "Ana Žužić, exercise 2: right" }).click();
  await press(page, "Try 1");
  await expect(page.locator(".replay [part=feedback]")).toContainText("lets the computer win");
  await page.getByRole("button", { name: "Ana Žužić, exercise 6: right" }).click();
  await press(page.locator(".replay"), "Next");
  await expect(page.locator(".replay")).toContainText("Move 1 of 1");
  await expectAccessible(page);
  const csv = readFileSync(await saved(page, "Download CSV", info.outputPath("marks.csv")), "utf8");
  expect(
    csvParse(csv.slice(1)).map((row) => [row.student, row.score, row.score_2, row.tries_2]),
  ).toEqual([
    ["'=1+<i>2</i>", "1", "0", "1"],
    ["Ana Žužić", "6", "1", "2"],
    ["Ola Łęcka", "2", "0", "1"],
  ]);
});

test("300 dropped files are marked with a progress bar, while the page takes other input", async ({
  page,
}) => {
  await page.goto("/#v=1&view=practice&state=mark&end");
  await page.getByLabel("The sheet's link").fill(`embed.html#${sample("sheet-link-1.txt")}`);
  await page.keyboard.press("Enter");
  await page.getByText("has 7 exercises").evaluate((target, json) => {
    const dataTransfer = new DataTransfer();
    for (let number = 0; number < 300; number++)
      dataTransfer.items.add(new File([json.replace("Ana", `S${number}`)], `${number}.json`));
    // One file is slow to arrive, as from a network drive, so that the test can look meanwhile.
    const { text } = File.prototype;
    File.prototype.text = async function () {
      if (this.name === "200.json")
        await new Promise((resolve) => Object.assign(window, { release: resolve }));
      return text.call(this);
    };
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, sample("answers-1.json"));
  // Finding by role or text in so large a table would itself hold the page up.
  await expect(page.locator("progress[max='300']")).toBeVisible();
  await page.locator("tbody .entry").first().click();
  await expect(page.locator(".replay [part=feedback]")).toContainText("Right.");
  const download = page.locator("nimlab-homework button.primary");
  await expect(download).toBeDisabled();
  await page.waitForFunction(() => window.release);
  await page.evaluate(() => window.release());
  await expect(download).toBeEnabled();
  await expect(page.locator("tbody tr")).toHaveCount(300);
});

const SHEET = `<nimlab-sheet name="one"><p>Prose</p>
  <nimlab-puzzle id="a" kind="nimber" position="nim 1"></nimlab-puzzle>
  <div><nimlab-puzzle id="b" kind="nimber" position="nim 2"></nimlab-puzzle></div></nimlab-sheet>`;

test("a sheet follows another tab and its author's edits, reports its score and takes a state", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await openArticle(tab, SHEET);
  await page.evaluate(() =>
    addEventListener("nimlab-score", ({ detail }) => Object.assign(window, { detail })),
  );
  await giveNimber(page.locator("#a"), 1);
  await expect(other.locator("#a [part=feedback]")).toContainText("Right.");
  const { score, of, state } = await page.evaluate(() => window.detail);
  expect([score, of, await page.evaluate((it) => nimlab.mark(it), state)]).toMatchObject([
    1,
    2,
    { score: 1 },
  ]);
  await expectAccessible(page);

  await page.locator("#b").evaluate((puzzle) => puzzle.remove());
  await expect(page.getByText("1 of 1 solved").first()).toBeVisible();
  await press(page, "Clear my work");
  await press(page, "Clear them");
  await expect(other.getByText("0 of 2 solved").first()).toBeVisible();
  const sheet = page.locator("nimlab-sheet");
  await sheet.evaluate((it) => Object.assign(it, { state: "{" }));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await sheet.evaluate((it, state) => Object.assign(it, { state }), state);
  await expect(page.locator("#a input")).toHaveValue("1");
});

/** A course platform, as the SPLICE iframe protocol describes one. It keeps the state over a reload. */
function platform(address) {
  return `<iframe sandbox="allow-scripts" src="/embed.html#${address}" height="50" width="600"></iframe><script>
    const frame = document.querySelector("iframe");
    window.heard = [];
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      heard.push(data);
      if (data.subject === "lti.frameResize") frame.height = data.height;
      if (data.subject === "SPLICE.reportScoreAndState") sessionStorage.state = JSON.stringify(data.state);
      if (data.subject !== "SPLICE.getState") return;
      window.reply = { subject: "SPLICE.getState.response", message_id: data.message_id, state: JSON.parse(sessionStorage.state ?? "null") };
      if (!sessionStorage.silent) source.postMessage(reply, "*");
    });</script>`;
}

const scores = (page: Page) =>
  page.evaluate(() => window.heard.flatMap(({ score }) => score ?? []));

test("a course platform gets the score and the height, and restores the state", async ({
  page,
}) => {
  await openArticle(
    page,
    platform("v=1&figure=sheet&name=w&1.kind=nimber&1.position=nim+3&2.position=nim+1&end"),
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("does not keep your work").first()).toBeVisible();
  await giveNimber(frame.locator("nimlab-puzzle").first(), 3);
  await expect.poll(async () => (await scores(page)).at(-1)).toBe(0.5);
  const overflow = () => frame.locator("html").evaluate((it) => it.scrollHeight - it.clientHeight);
  await expect.poll(overflow).toBeLessThanOrEqual(1);
  const ids = await page.evaluate(() => window.heard.map((it) => it.message_id));
  expect(new Set(ids).size).toBe(ids.length);
  await page.reload();
  await expect(frame.getByText("1 of 2 solved").first()).toBeVisible();
  await expect.poll(() => scores(page)).toEqual([0.5]);
});

test("a lone exercise is scored too, and takes a state from its parent alone", async ({ page }) => {
  await openArticle(page, platform("v=1&figure=puzzle&kind=nimber&position=nim+3&end"));
  const puzzle = page.frameLocator("iframe").locator("nimlab-puzzle");
  await giveNimber(puzzle, 3);
  await expect.poll(async () => (await scores(page)).at(-1)).toBe(1);

  await page.evaluate(() => sessionStorage.setItem("silent", "yes"));
  await page.reload();
  const reply = await (await page.waitForFunction(() => window.reply)).jsonValue();
  const forged = JSON.parse(JSON.stringify(reply).replaceAll('"3"', '"2"'));
  await puzzle.evaluate((_, message) => postMessage(message, "*"), forged);
  await page.evaluate(
    (message) => frames[0].postMessage({ ...message, message_id: "other" }, "*"),
    forged,
  );
  await page.evaluate((message) => frames[0].postMessage(message, "*"), reply);
  await expect(puzzle.getByRole("spinbutton")).toHaveValue("3");
  await expect.poll(() => scores(page)).toEqual([1]);
});

import { expect, type Page, test } from "@playwright/test";
import { openArticle } from "./article.ts";
import { expectAccessible } from "./axe.ts";

async function openPuzzle(page: Page, html) {
  await openArticle(page, html);
  await page.evaluate(() => {
    window.answers = [];
    document.addEventListener("nimlab-answer", ({ detail }) => window.answers.push(detail));
  });
}

const answers = (page: Page) => page.evaluate(() => window.answers);
const feedback = (page: Page) => page.locator("[part=feedback]");
const press = (page: Page, name) => page.getByRole("button", { name, exact: true }).click();

/** Types a move into the field that every board has for readers who cannot point. */
async function move(page: Page, name) {
  await expect(page.locator("nimlab-surface")).not.toHaveAttribute("disabled");
  await page.locator("nimlab-surface").getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
}

test("an exercise has the author's question and limits, and reports each answer", async ({
  page,
}) => {
  await openPuzzle(
    page,
    `<nimlab-puzzle id="q" kind="all-moves" hints="1" attempts="2">nim 3,5,7
      <p slot="prompt">Which <em>moves</em> beat a<b>b</b>?</p></nimlab-puzzle>`,
  );
  await expect(page.getByRole("group", { name: "Which moves beat ab?" })).toBeVisible();
  await press(page, "Hint (1 left)");
  await expect(feedback(page)).toContainText("in binary");
  await expect(page.getByRole("button", { name: "Hint (0 left)" })).toBeDisabled();
  for (const name of ["h1-1", "h2-2", "h3-1"]) await move(page, name);
  await press(page, "Clear the mark on h2-2");
  await press(page, "Check");
  await expect(feedback(page)).toContainText(/1 more does too.\s*1 try is left/);
  await expectAccessible(page);
  await move(page, "h2-1");
  await press(page, "Check");
  await expect(feedback(page)).toContainText("Right.");
  expect((await answers(page)).at(-1)).toEqual({
    id: "q",
    kind: "all-moves",
    position: "nim 3,5,7",
    answer: "h1-1 h3-1 h2-1",
    correct: true,
    attempts: 2,
    hints: 1,
  });
});

test("nothing in an unanswered exercise depends on its answer", async ({ page }) => {
  // The two positions look alike and differ in who wins, so any difference would be a leak.
  const kinds = ["move", "all-moves", "which", "nimber", "win"];
  const pair = (kind) =>
    ["nim 1,1", "misere nim 1,1"].map(
      (position) => `<nimlab-puzzle kind="${kind}" position="${position}"></nimlab-puzzle>`,
    );
  await openPuzzle(page, kinds.flatMap(pair).join(""));
  await expect(page.locator("[part=card]")).toHaveCount(10);
  await page.evaluate(() => nimlab.analyze("misere nim 1,1", { moves: true }));
  const markup = (puzzle) =>
    [puzzle, ...puzzle.shadowRoot.querySelectorAll("nimlab-surface")]
      .map(({ shadowRoot }) => shadowRoot.innerHTML)
      .join("")
      .replace(/<!--.*?-->/g, "")
      .replace(/<span class="note">Whoever.*?<\/span>|moves last \w+|misere /g, "");
  for (const index of kinds.keys()) {
    const [lost, won] = [0, 1].map((at) => page.locator("nimlab-puzzle").nth(2 * index + at));
    expect(await lost.evaluate(markup)).toBe(await won.evaluate(markup));
  }

  // Nor does the preview of a move, which is all that tells one move from another.
  await openPuzzle(page, '<nimlab-puzzle position="nim 2"></nimlab-puzzle>');
  await page.getByRole("application").waitFor();
  await page.keyboard.press("Tab");
  await expect(page.locator("nimlab-surface [aria-live]")).toHaveText(
    /^Take 2 matches from \w+ 1\.$/,
  );
  await expect(page.locator(".win, .label, [title], title").locator("visible=true")).toHaveCount(0);
});

test("which are P: marked as a whole, by keyboard alone", async ({ page }) => {
  await openPuzzle(
    page,
    '<nimlab-puzzle kind="which">cram 3x3; poset a &lt; b; a &lt; c;\nnim (1;2;3);</nimlab-puzzle>',
  );
  await expect(page.getByRole("checkbox")).toHaveCount(3);
  for (const key of ["Tab", "Space", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(feedback(page)).toContainText("One of them is still wrong.");
  await expect(page.locator(".badge")).toHaveCount(0);
  for (const key of ["Shift+Tab", "Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".badge")).toHaveText(["P", "N", "P"]);
  await expectAccessible(page);
});

test("the computer is beaten only from the right side, here by keyboard alone", async ({
  page,
}) => {
  await openPuzzle(page, '<nimlab-puzzle kind="win" position="nim 1,1"></nimlab-puzzle>');
  await page.getByRole("application").waitFor();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(feedback(page)).toContainText(/computer has won.*from the start/);

  await page.getByRole("button", { name: "Start again" }).press("Enter");
  for (const key of ["Shift+Tab", "Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await expect(feedback(page)).toContainText("The computer's move");
  const takenFirst = /\b1\.$/.test((await feedback(page).innerText()).trim());
  for (const key of ["Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
  await page.keyboard.type(takenFirst ? "h2-1\n" : "h1-1\n");
  await expect(feedback(page)).toContainText("You have won.");
  await expectAccessible(page);
});

test("the solitaire is solved by a shortest game only", async ({ page }) => {
  await openPuzzle(page, '<nimlab-puzzle kind="shortest" position="cram 1x7"></nimlab-puzzle>');
  await expect(page.locator("[part=prompt]")).toHaveText(/^\D+$/);
  await move(page, "a1-b1");
  await move(page, "c1-d1");
  for (const words of ["spoil", "can be done in 2", "at least 3 moves"]) {
    await press(page, "Hint");
    await expect(feedback(page)).toContainText(words);
  }
  await move(page, "e1-f1");
  await expect(feedback(page)).toContainText("That took 3 moves");
  for (let undone = 0; undone < 3; undone++) await press(page, "Undo");
  await move(page, "b1-c1");
  await move(page, "e1-f1");
  await expect(feedback(page)).toContainText("Right.");
});

test("a layout is rebuilt, then the turn and the winner are named", async ({ page }) => {
  await openPuzzle(page, '<nimlab-puzzle kind="rebuild">..br\n....\n.r..\nb.r.</nimlab-puzzle>');
  await press(page, "Check");
  await expect(feedback(page)).toContainText("Each half needs its other half");
  for (const name of ["b3", "d3", "d1", "b4", "b4", "b1", "b1"]) {
    await page.getByRole("button", { name }).click();
  }
  await press(page, "Check");
  await expect(feedback(page)).toContainText("That is the layout.");
  await expectAccessible(page);

  await page.getByRole("radiogroup", { name: "Whose turn" }).getByLabel("Blue").check();
  await page.getByRole("radiogroup", { name: "Who wins" }).getByLabel("Red").check();
  await press(page, "Check");
  await expect(feedback(page)).toContainText("Blue is to move, and Red wins.");
});

test("an exercise that cannot be set says why, and one out of reach is not marked", async ({
  page,
}) => {
  await openPuzzle(
    page,
    `<nimlab-puzzle kind="nimber" position="cram 9x9"></nimlab-puzzle>
    <nimlab-puzzle kind="rebuild" position=".r."></nimlab-puzzle>
    <nimlab-puzzle kind="which" position="nim 1; cram 3y3"></nimlab-puzzle>
    <nimlab-puzzle kind="quiz" position="nim 1"></nimlab-puzzle>
    <nimlab-puzzle position="chomp 1"></nimlab-puzzle>`,
  );
  await expect(page.getByRole("alert")).toHaveText([/More than one layout/, /3/, /quiz/, /over/]);
  await page.getByRole("spinbutton").fill("1");
  await press(page, "Check");
  await expect(page.getByRole("button", { name: "Go on" })).toBeVisible();
  expect(await answers(page)).toEqual([]);
});

import { expect, type Page, test } from "@playwright/test";
import { openArticle } from "./article.ts";
import { expectAccessible } from "./axe.ts";
import { at, expectHeadline, expectPosition, touch } from "./board.ts";

async function openGame(page: Page, attributes: string) {
  await openArticle(page, `<nimlab-game ${attributes}></nimlab-game>`);
  const game = page.locator("nimlab-game");
  const show = (position: string) =>
    game.evaluate((element, text) => element.setAttribute("position", text), position);
  return { game, show, why: game.locator("nimlab-why"), board: game.getByRole("application") };
}

test("Nim is explained by its columns, and misère Nim by its change of strategy", async ({
  page,
}) => {
  const { game, why, board, show } = await openGame(page, 'position="nim 3,4,5"');
  await game.getByText("Why?").click();
  await expect(why.locator("tfoot td")).toHaveText(["2", "0", "1odd", "0"]);
  await expect(why).toContainText("h1-2 turns the 3 into 1");
  await expect(board.locator(".mark.win")).toHaveCount(1);
  await expectAccessible(page);
  await show("misere nim 1,2,3");
  await expect(why).toContainText("Every column has an even number of ones");
  await touch(game, at.match(1, 1));
  await expect(why).toContainText("the strategy changes now");
  await expect(why).toContainText("h3-2 leaves an odd number");
  await game.getByText("Why?").click();
  await expect(why).toHaveCount(0);
  await expect(board.locator(".mark.win")).toHaveCount(0);
});

test("regions are tinted, shown by their shapes and paired, and a move shows its answer", async ({
  page,
}) => {
  const { game, why, board } = await openGame(
    page,
    'why position="cram ....#.#../#####.#../..###..##"',
  );
  await expect(why.locator("tbody tr")).toHaveCount(3);
  await expect(board.locator(".tint")).toHaveCount(4);
  await expect(why.locator("tbody tr", { hasText: "[1/2]" })).toHaveText(/they cancel\.\s*2/);
  await expect(why.locator(".total")).toHaveText(/^\d ⊕ \d ⊕ \d ⊕ \d = 1$/);
  await expect(why).toContainText("which brings the XOR to 0");
  await touch(game, at.across(0, 1), "hover");
  await expect(why).toContainText("The answer to b3-c3 is");
  await expect(board.locator(".mark.focus")).toHaveCount(1);
  await expectAccessible(page);
});

test("strategy stealing guesses nothing, and any other position shows its answers", async ({
  page,
}) => {
  const { why, show } = await openGame(page, 'why position="chomp 3x4"');
  await expect(why).toContainText("Every bite eats d3, the square in the corner opposite");
  await expect(why).toContainText("Here d3 loses to c2");
  await expect(why.getByRole("img")).toHaveCount(2);
  await show("misere poset divisors 12");
  await expect(why).toContainText("Here 12 wins");
  await show("chomp 40x50");
  await expect(why).toContainText("No winning move is known here yet");
  await show("chomp 6,4,3,1");
  await expect(why).toContainText("every reply has an answer");
  await why.getByRole("button", { name: /^a2 →/ }).hover();
  await expect(why.getByRole("img", { name: "The move a2" })).toBeVisible();
  await expectAccessible(page);
});

for (const { position, opponent, opening, move, said, left } of [
  {
    position: "cram 2x5",
    opponent: "half-turn",
    opening: "takes the centre",
    move: at.down(0, 0),
    said: "half-turn image of your move",
    left: "cram #.#.#/#.#.#",
  },
  {
    position: "chomp 4x4",
    opponent: "equal-arms",
    opening: "two equal arms",
    move: at.cell(3, 2),
    said: "makes the two arms equal",
    left: "chomp 2,1",
  },
  {
    position: "chomp 2x5",
    opponent: "staircase",
    opening: "one square longer",
    move: at.cell(1, 3),
    said: "one square longer",
    left: "chomp 3,2",
  },
]) {
  test(`the ${opponent} opponent plays its strategy and says so`, async ({ page }) => {
    const { game } = await openGame(
      page,
      `position="${position}" opponent="${opponent}" first="computer"`,
    );
    await expect(game).toContainText(opening);
    await touch(game, move);
    await expectPosition(game, left);
    await expect(game).toContainText(said);
  });
}

test("an opponent whose strategy does not work says that too", async ({ page }) => {
  const { game } = await openGame(
    page,
    'position="cram 3x3" opponent="half-turn" first="computer"',
  );
  await expect(game).toContainText("Its strategy does not work from here");
});

test("the review names the move that threw the win away, and what would have won", async ({
  page,
}) => {
  const { game } = await openGame(page, 'position="nim 2,3"');
  for (const match of [at.match(1, 1), at.match(0, 1), at.match(0, 0), at.match(1, 0)])
    await touch(game, match);
  await expectHeadline(game, "Blue wins!");
  const review = game.locator("nimlab-review");
  await expect(review).toContainText(
    "Red threw the win away with move 1, h2-2; h2-1 would have won.",
  );
  await expect(review.getByRole("img")).toHaveCount(2);
  await expectAccessible(page);
  await review.getByRole("button").click();
  await expectPosition(game, "nim 2,3");

  await game.evaluate((element) =>
    Object.assign(element, { position: "misere nim 1,1,1", moves: "h1-1 h2-1 h3-1" }),
  );
  await expect(review).toContainText("Red never had a winning move");

  await game.evaluate((element) =>
    Object.assign(element, { position: "nim 2,3", moves: "h2-2 h1-2 h2-1" }),
  );
  await expect(review).toContainText("Blue threw the win away with move 2, h1-2; h1-1 would");
  await review.getByRole("button", { name: "1 h2-2" }).click();
  await expect(review).toContainText("Red threw the win away with move 1, h2-2; h2-1 would");
});

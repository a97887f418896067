import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "../../web/src/boards/scene.ts";
import {
  adviceOnSum,
  headline,
  legend,
  reviewSentence,
  story,
  verdict,
} from "../../web/src/state/game-sentences.ts";
import { Inquiry } from "../../web/src/state/inquiry.ts";
import { newGame, until } from "./game-helpers.ts";

const play = (game, moves: string) => moves.split(" ").map((move) => game.play(move));
const solved = (game) => until(game, () => game.analysis?.status === "done");

test("moves are reported, undone, redone and revisited", (context) => {
  const game = newGame(context, "misere cram 2x3");
  const heard = [];
  game.listen(({ type, detail }) => type !== "analysis" && heard.push(detail));
  play(game, "a2-b2 c1-c2 a1-b1");
  assert.deepEqual(heard.slice(-2), [
    { move: "a1-b1", position: "misere cram ###/###", player: 1 },
    { winner: 2 },
  ]);
  assert.deepEqual([headline(game), story(game)], ["Blue wins!", "Red had to make the last move."]);
  game.undo();
  assert.equal(game.scene.position, "misere cram ###/..#");
  game.goTo(0);
  game.play("a2-b2");
  assert.equal(game.line.length, 3, "a repeated move keeps what followed it");
  game.redo();
  assert.equal(game.at, 2);
  game.goTo(1);
  game.play("a1-b1");
  assert.deepEqual([game.line, game.canRedo], [["a2-b2", "a1-b1"], false]);
});

test("Redo brings back a restarted game, even after the computer has opened anew", async (context) => {
  const game = newGame(context, "nim 3,5,7", { opponent: "perfect", first: "computer" });
  await until(game, () => game.at === 1);
  game.play("h1-1");
  await until(game, () => game.at === 3);
  const { line } = game;
  game.restart();
  assert.equal(game.at, 0);
  await until(game, () => game.at === 1);
  game.restart();
  game.redo();
  assert.deepEqual([game.scene.moves, game.canRedo], [line, false]);

  game.configure({ opponent: "friend" });
  game.restart();
  game.play("h3-7");
  assert.equal(game.canRedo, false);
});

test("Restart returns to the author's moves, and keeps those to be replayed", (context) => {
  const game = newGame(context, "nim 1");
  game.load(sceneOf("nim 5", ["h1-1"]), ["h1-2"]);
  game.play("h1-4");
  game.restart();
  assert.deepEqual([game.at, game.line], [1, ["h1-1", "h1-2"]]);
  assert.throws(() => game.load(sceneOf("nim 1"), ["h1-2"]));
  assert.equal(game.scene.position, "nim 4");
});

test("the perfect opponent wins from a P-position, and waits while moves are looked through", async (context) => {
  const game = newGame(context, "nim 1,2,3", { opponent: "perfect" });
  await solved(game);
  assert.equal(verdict(game), "The computer can force a win, whatever you play.");
  while (!game.scene.winner) {
    const heaps = game.scene.position.slice(4).split(",").map(Number);
    game.play(`h${heaps.findIndex(Boolean) + 1}-1`);
    await until(game, () => !game.thinking);
  }
  assert.equal(headline(game), "The computer wins!");
  game.undo();
  assert.equal(headline(game), "Your move");
  game.goTo(1);
  assert.deepEqual([game.thinking, game.canNudge], [false, true]);
  game.play("h2-1");
  assert.match(story(game), /h2-1 was not played/);
  game.nudge();
  await until(game, () => game.at === 2);
  assert.equal(game.line.length, 2);
});

test("a move typed during the computer's turn follows it, or is said to be impossible", async (context) => {
  const game = newGame(context, "nim 4,4,2,2", { opponent: "perfect" });
  play(game, "h1-4 h3-1");
  assert.match(story(game), /Your move h3-1 will follow/);
  await until(game, () => game.at === 3);
  assert.deepEqual(game.line, ["h1-4", "h2-4", "h3-1"]);
  game.play("h4-2");
  await until(game, () => game.at === 4);
  assert.deepEqual(game.line.slice(3), ["h4-1"]);
  assert.match(story(game), /h4-2 is no longer possible/);
});

test("a computer that is hurried says that it is guessing", async (context) => {
  const game = newGame(context, "cram 9x9", { opponent: "perfect", first: "computer" });
  game.nudge();
  await until(game, () => game.at === 1);
  assert.match(story(game), /it is guessing/);
});

test("a computer that is out of the page does not move until it is back", async (context) => {
  const game = newGame(context, "nim 1,2", { opponent: "perfect", first: "computer" });
  game.setPresence("away");
  const other = newGame(context, "nim 1,2", { opponent: "perfect", first: "computer" });
  await until(other, () => other.at === 1);
  assert.equal(game.at, 0);
  game.setPresence("seen");
  await until(game, () => game.at === 1);
});

test("the sentence of no-mirror stays for as long as the game lasts", (context) => {
  const game = newGame(context, "cram 4x4 no-mirror");
  for (const move of ["a1-a2", "b1-b2", "c1-c2"]) {
    game.play(move);
    assert.match(story(game), /played .* You may not answer a move with its half-turn image/);
  }
});

test("each game speaks in its own words, and a sum in common ones", (context) => {
  const cases = [
    ["nim 3,5", "h2-4", "Red took 4 from heap 2."],
    ["chomp 2x1", "a2", "Blue is left with the poison."],
    ["nim 3 + chomp 2x2", "1:h1-1", "Red played 1:h1-1."],
  ];
  for (const [position, move, sentence] of cases) {
    const game = newGame(context, position);
    game.play(move);
    assert.equal(story(game), sentence);
  }
  assert.equal(story(newGame(context, "nim 0")), "There is no move to make.");
  assert.match(story(newGame(context, "cram 2x2", { style: { look: "dots" } })), /^Join two/);
});

test("the legend shows only beside labels, and explains a plus", async (context) => {
  const game = newGame(context, "nim 2,3");
  assert.equal(legend(game), "");
  await solved(game);
  assert.equal(legend(game), "Each move shows the value it leaves: 0\u00a0wins.");
  game.conceal("tree", true);
  assert.deepEqual([legend(game), game.shows("verdict"), game.valuesShown], ["", false, true]);
  game.conceal("tree", false);
  game.load(sceneOf("cram 8x9"));
  await until(game, () => game.valueMarks().some(({ label }) => label === "+"));
  assert.match(legend(game), /\+ is some value above 0/);
});

test("a sum shows its parts' values and the move that restores 0", async (context) => {
  const game = newGame(context, "nim 3 + chomp 2x2 + cram 1x3");
  game.play("3:a1-b1");
  await solved(game);
  await until(game, () => !game.values.parts.includes(null));
  assert.deepEqual(game.values.parts, [3, 2, 0]);
  assert.equal(adviceOnSum(game), "The move 1:h1-1 takes part 1 from 3 to 2, and so restores 0.");
});

test("one Stop halts every search of the position, and one Go on resumes them", async (context) => {
  const game = newGame(context, "cram 9x9 + cram 7x9", { budgetMs: Infinity });
  const other = new Inquiry();
  context.after(() => other.close());
  other.watch("cram 9x11", { budgetMs: Infinity });
  game.values.join(other);
  game.values.speakingFor(other).stop();
  await until(game, () => game.values.progress.stall);
  await until(other, () => other.stalled);
  game.values.goOn();
  assert.deepEqual([other.running, game.values.progress.stall], [true, null]);
});

test("the review names each move that threw a win away", async (context) => {
  const game = newGame(context, "nim 2,3");
  play(game, "h1-1 h2-1 h1-1");
  assert.equal(game.review, undefined);
  game.play("h2-2");
  const { review } = game;
  await until(review, () => review.lostSince === 1);
  const slips = review.slips.map(({ number, better }) => [number, better]);
  assert.deepEqual(slips, [
    [1, "h2-1"],
    [2, "h2-2"],
    [3, "h2-1"],
  ]);
  assert.equal(
    reviewSentence(game, review),
    "Red threw the win away with move 3, h1-1; h2-1 would have won.",
  );
  game.undo();
  assert.equal(game.review, undefined);
});

test("a highlight that is set again changes nothing, and goes with its position", (context) => {
  const game = newGame(context, "nim 2,3");
  let changes = 0;
  game.subscribe(() => changes++);
  for (const move of ["h1-1", "h1-1", "h1-2"]) game.highlight([{ move, tone: "win" }], "why");
  assert.equal(changes, 2);
  game.play("h2-1");
  assert.deepEqual(game.highlights(), []);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { inWords } from "../../web/src/boards/describe.ts";
import { startAnalysis } from "../../web/src/engine/analysis.ts";
import { rules } from "../../web/src/engine/index.ts";
import { WhyState } from "../../web/src/state/why.ts";
import { newGame, until } from "./game-helpers.ts";

function explain(context, position: string) {
  const game = newGame(context, position, { whyOpen: true });
  const why = new WhyState(game);
  context.after(() => why.setPresence("away"));
  return { game, why };
}

const play = (position: string, move: string) => rules.play(position, move);
const outcomeAfter = async (position: string, ...moves: string[]) =>
  (await startAnalysis(moves.reduce(play, position)).result).outcome;

test("a winning move is explained by what it does to its region, heap or part", async (context) => {
  const midgame = "d1-d2 d3-d4 d5-d6 c7-d7 a4-b4 c3-c4 e4-f4 g4-g5".split(" ");
  for (const position of [
    midgame.reduce(play, "cram 7x7"),
    "nim 3,4,5",
    "misere nim 3,4,5",
    "nim 3,4000000000,5",
    "nim 3 + chomp 2x3",
  ]) {
    const { game, why } = explain(context, position);
    await until(why, () => why.correction);
    const { move, from, to } = why.correction;
    assert.equal(await outcomeAfter(position, move), "P");
    assert.equal((from ^ to) >>> 0, why.terms.total);
    assert.ok(game.highlights().every(({ label }) => label === undefined));
    assert.ok(game.highlights().some((mark) => mark.move === why.winning[0]));
  }
});

test("with no theorem, every reply to the winning move has its answer", async (context) => {
  for (const position of [
    "chomp 6,4,3,1",
    "chomp 3,2,2,1,1",
    "misere cram 3x3",
    "poset a<b, a<c, d<c",
  ]) {
    const { why } = explain(context, position);
    await until(why, () => why.replies.found.size || why.replies.position?.endsWith("empty"));
    const { position: lost, found } = why.replies;
    assert.equal(await outcomeAfter(lost), "P");
    assert.equal(found.size, rules.moveCount(lost));
    for (const [move, answer] of found) {
      if (answer === "last") assert.equal(rules.moveCount(rules.play(lost, move)), 0);
      else assert.equal(await outcomeAfter(lost, move, answer.move), "P");
    }
  }
});

test("pointing at any move gives a true answer", async (context) => {
  for (const position of [
    "cram ....#....#..",
    "cram ....#....",
    "cram 2x4",
    "nim 2,3",
    "misere nim 1",
  ]) {
    const { game, why } = explain(context, position);
    await until(why, () => why.outcome);
    for (const { move } of rules.legalMoves(position)) {
      game.point(move);
      await until(why, () => why.exchange?.move === move);
      const { answer } = why.exchange;
      if (answer === "last") assert.equal(position, "misere nim 1");
      else
        assert.equal(
          await outcomeAfter(position, move, ...(answer.move ? [answer.move] : [])),
          "P",
        );
    }
  }
});

test("a single row is no staircase, and a closed panel leaves no marks", async (context) => {
  const { game, why } = explain(context, "chomp 1x5");
  assert.equal(why.reasons.advice, null);
  assert.match(inWords(why.reasons.sentences[0]), /the bite b1 eats everything but the poison/);
  why.focus([{ move: "b1", tone: "win" }]);
  assert.equal(game.highlights().length, 1);
  why.setPresence("away");
  assert.deepEqual(game.highlights(), []);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze } from "../../web/src/api/index.ts";
import { unattended } from "../../web/src/state/exercise/exercise.ts";
import { judge } from "../../web/src/state/exercise/judge.ts";
import { KINDS, readSetting, splitPositions } from "../../web/src/state/exercise/setting.ts";
import { rulesIn, writtenTask } from "../../web/src/state/exercise/task.ts";
import { open, said, until } from "./exercises.ts";

const CLUES = "..br/..../.r../b.r.";
const hint = (exercise) => said(exercise, () => exercise.hint());
const check = (exercise) => said(exercise, (round) => round.check());
const play = (exercise, move) => said(exercise, (round) => round.play(move));

function verdictOn(attributes, answer, first?) {
  const task = writtenTask(readSetting(attributes));
  return unattended((inquiry) => judge(inquiry, task, { answer, first }));
}

test("of all moves just the winning ones are right, and each other is told its answer", async () => {
  for (const position of [
    "nim 3,5,7",
    "misere nim 1,1,2",
    "chomp 3x4",
    "nim 2 + cram 2x3",
    "poset a<b, a<c",
  ]) {
    const { moves } = await analyze(position, { moves: true });
    for (const { move, outcome } of moves) {
      const verdict = await verdictOn({ position }, move);
      assert.equal(verdict.correct, outcome === "P", `${position} ${move}`);
      if (!verdict.correct)
        assert.match(verdict.why({}), /Its answer: \w|ends the game, and loses/);
    }
  }
  assert.equal((await verdictOn({ position: "nim 1,1" }, "")).correct, true);
  assert.match(
    (await verdictOn({ position: "misere nim 1,1" }, "")).why({}),
    /There is a winning move/,
  );
});

test("a wrong move is answered and can be played out, and the event says what was answered", async () => {
  const exercise = await open({ position: "nim 4,5,7", moves: "h1-1" });
  assert.match(await play(exercise, "h1-3"), /take 2 .*3/);
  assert.equal(exercise.round.mayMove, false);
  await until(exercise, () => exercise.round.mayMove);
  assert.match(await play(exercise, "h2-5"), /The computer has won/);
  exercise.restart();
  await play(exercise, "h2-1");
  const about = { kind: "move", hints: 0, position: "nim 3,5,7" };
  assert.deepEqual(exercise.events, [
    { ...about, correct: false, attempts: 1, answer: "h1-3" },
    { ...about, correct: true, attempts: 2, answer: "h2-1" },
  ]);
});

test("all-moves wants every winning move and no other", async () => {
  const exercise = await open({ kind: "all-moves", position: "nim 3,5,7" });
  const toggle = (...moves) => moves.map((move) => exercise.round.toggle(move));
  assert.match(await check(exercise), /There is a winning move/);
  toggle("h1-1", "h1-2");
  assert.match(await check(exercise), /Take 2 matches from heap 1” loses to the answer/);
  toggle("h1-2");
  assert.match(await check(exercise), /2 more do too/);
  toggle("h3-1", "H2-1");
  assert.match(await check(exercise), /the 3 winning moves/);
  assert.equal(exercise.events.at(-1).answer, "h1-1 h3-1 h2-1");
  assert.equal((await verdictOn({ kind: "all-moves", position: "nim 2,2" }, "")).correct, true);
  assert.equal(
    (await verdictOn({ kind: "all-moves", position: "nim 3,5,7" }, "h1-1 h1-1 h1-1")).correct,
    false,
  );
});

test("which names its games and rules, and says of a wrong tick why it is wrong", async () => {
  const exercise = await open({
    kind: "which",
    position: "cram 3x3; poset a < b; a < c;\nnim (1;2;3);",
  });
  const { round } = exercise;
  assert.deepEqual(
    rulesIn(round.task, {}).map((rule) => rule.split(":")[0]),
    ["Cram", "Poset", "Nim"],
  );
  assert.match(
    await check(exercise),
    /2 of them.*In number 1 every move has a winning answer\. “.*” loses to/,
  );
  for (const index of [0, 1, 2]) round.tick(index, true);
  assert.match(await check(exercise), /One of them.*In number 2 .* has a winning move: take a/);
  assert.deepEqual(round.shown, []);
  round.tick(1, false);
  await check(exercise);
  assert.deepEqual([round.shown, exercise.events.at(-1).answer], [["P", "N", "P"], "1 3"]);
});

test("a list is split before each game's name, and nowhere else", () => {
  assert.deepEqual(splitPositions("poset a &lt; nim; misère nim 1;2; cram 3y3"), [
    "poset a &lt; nim",
    "misère nim 1;2",
    "cram 3y3",
  ]);
  assert.throws(
    () => readSetting({ kind: "which", position: "nim 1; cram 3y3" }),
    /In position 2: .*"y3"/,
  );
  assert.throws(() => splitPositions("nim 1;".repeat(25)), /at most 24/);
});

test("a wrong nimber is refuted by the mex rule", async () => {
  const exercise = await open({ kind: "nimber", position: "cram #../.../..." });
  for (const [guess, words] of [
    ["3", /leads to a position of nimber 3/],
    ["4", /a number below 4/],
    ["2", /2 is the least/],
  ]) {
    exercise.round.type(guess);
    assert.match(await check(exercise), words);
  }
  assert.deepEqual(
    exercise.events.map(({ correct }) => correct),
    [false, false, true],
  );
});

test("the computer is beaten only from the right side, and a loss names the slip", async () => {
  const exercise = await open({ kind: "win", position: "nim 1,1" });
  exercise.round.play("h1-1");
  await until(exercise, () => exercise.work.answers.length);
  assert.match(exercise.round.feedback.why({}), /computer has won.*from the start/);
  exercise.restart();
  await said(exercise, (round) => round.decline());
  assert.match(
    await play(exercise, exercise.round.scene.moves[0] === "h1-1" ? "h2-1" : "h1-1"),
    /You have won/,
  );
  assert.equal(exercise.work.answers[1].first, "computer");

  const game = { kind: "win", position: "nim 2,3" };
  assert.match((await verdictOn(game, "h2-1 h1-1 h2-2 h1-1")).why({}), /move number 3, “Take 2/);
  assert.match((await verdictOn(game, "h2-1 h1-2 h2-2", "computer")).why({}), /from the start/);
  assert.equal((await verdictOn(game, "h2-1 h1-2 h2-2")).correct, true);
});

test("a win against a computer that was made to play badly does not count", async () => {
  const game = { kind: "win", position: "nim 2,3" };
  assert.equal((await verdictOn(game, "h1-2 h2-1 h2-2")).correct, false);
  assert.equal((await verdictOn(game, "h1-2 h2-3", "computer")).correct, false);
  assert.equal((await verdictOn(game, "h2-1")).correct, false);
});

test("the solitaire keeps its target back, and names the move that lost it", async () => {
  const exercise = await open({ kind: "shortest", position: "cram 1x7" });
  const { round } = exercise;
  round.play("b1-c1");
  round.play("d1-e1");
  const verdict = await play(exercise, "f1-g1");
  assert.match(verdict, /took 3 moves.*after move number 2, “.*d1-e1”/);
  for (const _ of [1, 2, 3]) round.undo();
  round.play("b1-c1");
  assert.match(await play(exercise, "e1-f1"), /No game is shorter than 2/);
});

test("a layout is rebuilt, then the turn and the winner are named", async () => {
  const exercise = await open({ kind: "rebuild", position: CLUES });
  const { round } = exercise;
  assert.match(await check(exercise), /Each half needs its other half/);
  for (const at of [5, 7, 15, 1, 1, 13, 13]) round.turnCell(at);
  assert.match(await check(exercise), /That is the layout/);
  assert.match(await check(exercise), /Answer both/);
  // Free are a2 to a4, and c3, c2, d2: one move in each, so the player to move loses.
  for (const [turn, winner, words] of [
    [1, 1, /count the dominoes/],
    [2, 2, /The turn is right/],
    [2, 1, /Blue is to move, and Red wins/],
  ]) {
    round.name("turn", turn);
    round.name("winner", winner);
    assert.match(await check(exercise), words);
  }
  assert.equal(exercise.events.length, 4);
  assert.equal(exercise.events[3].answer, ".bbr/.r.r/.r../bbrr blue red");
});

test("the first two hints teach without naming a winning move, and the third names one", async () => {
  const bar = await open({ position: "chomp 3x3" });
  assert.match(await hint(bar), /equal arms/);
  assert.match(await hint(bar), /Exactly one move wins\..*loses to the answer/);
  assert.notEqual(bar.round.marks[0].move, "b2");
  assert.match(await hint(bar), /Try this\. Bite b2.*you can answer every move/);

  const lost = await open({ position: "nim 2,2" });
  await hint(lost);
  assert.match(await hint(lost), /^Rule out moves.*loses to the answer/);
  assert.match(await hint(lost), /so no move wins.*loses to the answer/);

  const sum = await open({ position: "nim 6 + cram 1x4" });
  await hint(sum);
  assert.match(await hint(sum), /nimbers 6 and 2/);
  assert.match(await hint(sum), /game 1 from 6 to 2/);
});

test("every kind has three hints, and takes none beyond its limit", async () => {
  for (const kind of KINDS) {
    const exercise = await open({ kind, seed: 2, hints: 3 });
    const hints = [await hint(exercise)];
    exercise.restart();
    hints.push(await hint(exercise), await hint(exercise));
    assert.equal(new Set(hints).size, 3, kind);
    exercise.hint();
    assert.deepEqual([exercise.work.hints, exercise.inquiry.busy], [3, false]);
  }
  assert.equal((await open({ position: "nim 1", hints: 0 })).takesHint, false);
});

test("tries run out, a repeated answer is one try, and starting again wins none back", async () => {
  const exercise = await open({ kind: "nimber", position: "nim 5", attempts: 2 });
  exercise.round.type("1");
  await check(exercise);
  await check(exercise);
  exercise.restart();
  assert.equal(exercise.triesLeft, 1);
  exercise.round.type("2");
  await check(exercise);
  exercise.restart();
  exercise.round.type("5");
  exercise.round.check();
  assert.deepEqual(
    [exercise.round.typed, exercise.inquiry.busy, exercise.takesHint],
    ["2", false, false],
  );

  const game = await open({ kind: "win", position: "nim 2,3", attempts: 1 });
  await play(game, "h1-1");
  game.restart();
  assert.deepEqual([game.triesLeft, game.round.mayMove, game.events[0].correct], [0, false, false]);
});

test("stored work is marked again and put back, and nonsense in it is a wrong answer", async () => {
  const nimber = { kind: "nimber", position: "nim 5" };
  const answers = [{ answer: "4" }, { answer: "5" }];
  const solved = await open(nimber, { answers, hints: 1 });
  assert.deepEqual([solved.isEarned, solved.round.typed, solved.events], [true, "5", []]);
  assert.equal((await open({ ...nimber, attempts: 1 }, { answers, hints: 0 })).isEarned, false);

  const game = await open(
    { kind: "win", position: "nim 2,3" },
    { answers: [], hints: 0, draft: { answer: "h2-1" } },
  );
  await until(game, () => game.round.mayMove);
  assert.equal(game.round.scene.moves.length, 2);

  for (const kind of KINDS) {
    for (const answer of ["z9-z9", "<b>", "1e9 ,,", "rb/", "h1-1 h1-1 h1-99"]) {
      const work = { answers: [{ answer }], hints: 0, draft: { answer } };
      const exercise = await open({ kind, seed: 1 }, work);
      assert.equal(exercise.isEarned, false, `${kind} ${answer}`);
      assert.ok(exercise.round.isOpen);
    }
  }
});

test("an exercise that cannot be set says why, and an unanswered one asks the solver nothing", async () => {
  for (const [attributes, words] of [
    [{ kind: "rebuild", position: ".r." }, /More than one layout/],
    [{ kind: "quiz", position: "nim 1" }, /quiz/],
    [{ position: "chomp 1" }, /over/],
    [{ kind: "all-moves", position: "nim 501" }, /at most 500/],
    [{ position: "nim 1", attempts: "0" }, /attempts.*1 to 100/],
    [{ position: "nim 1", hints: "-1" }, /hints/],
    [{ game: "chess" }, /chess.*nim, chomp/],
    [{ kind: "rebuild", game: "nim" }, /Only a game of Cram/],
    [{ game: "nim", level: "4" }, /level/],
    [{}, /No position/],
  ])
    assert.throws(() => readSetting(attributes), words);
  await assert.rejects(open({ game: "misere chomp" }), /already misère[^(]*$/);
  for (const kind of KINDS.slice(0, -1))
    assert.equal((await open({ kind, position: "cram 9x9" })).inquiry.busy, false);
});

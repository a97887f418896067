import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readSetting } from "../../web/src/state/exercise/setting.ts";
import { mark } from "../../web/src/state/homework/mark.ts";
import { Sheet } from "../../web/src/state/homework/sheet.ts";
import { memory, refusing, said, until } from "./exercises.ts";

const sample = (name) => readFileSync(`tests/data/samples/${name}`, "utf8");
const ANSWERS = sample("answers-1.json");
const SET = JSON.parse(ANSWERS).items.map(({ exercise }) => exercise);
const nimber = (heap, more = {}) => ({ kind: "nimber", position: `nim ${heap}`, ...more });

const dealt = (sheet) =>
  until(sheet, () => sheet.items.every(({ exercise }) => !exercise || exercise.round));

async function openSheet(exercises, keeper, personal = false) {
  const sheet = new Sheet("week-3", personal, keeper);
  sheet.arrange(exercises.map((attributes) => ({ id: "", setting: readSetting(attributes) })));
  await dealt(sheet);
  return sheet;
}

function answer(sheet, index, value) {
  const { exercise } = sheet.items[index];
  exercise.round.type(`${value}`);
  return said(exercise, (round) => round.check());
}

const earned = (sheet) => sheet.items.map(({ exercise }) => exercise.isEarned);

test("a file of version 1 is marked", async () => {
  const { score, of, items } = await mark(`\ufeff${ANSWERS}`);
  assert.deepEqual([score, of], [5, 7]);
  assert.deepEqual(
    items.map(({ correct }) => correct),
    [true, false, true, true, true, false, true],
  );
  const first = { id: "first", kind: "move", position: "nim 3,5,7", answer: "h2-1" };
  assert.deepEqual(items[0], { ...first, correct: true, attempts: 2, hints: 1 });
  assert.equal(items[5].answer, null);
});

test("saved work of version 1 is taken up, with what was left on the board", async () => {
  const sheet = await openSheet(SET, memory(sample("saved-work-1.json")), true);
  assert.deepEqual([sheet.student, sheet.score], ["Ana Žužić", 5]);
  assert.deepEqual(sheet.items[5].exercise.round.moves, ["b1-c1"]);
  const withoutIds = ({ items }) => items.map(({ id: _, ...item }) => item);
  assert.deepEqual(withoutIds(sheet.state), withoutIds(JSON.parse(ANSWERS)));
});

test("a file edited to say that it is correct gains nothing", async () => {
  const file = JSON.parse(ANSWERS);
  Object.assign(file, { score: 7, correct: true });
  for (const item of file.items) {
    Object.assign(item, { correct: true, solved: true, position: "nim 1" });
    for (const tried of item.answers) tried.correct = true;
  }
  assert.equal((await mark(file)).score, 5);
  const sheet = await openSheet(SET, undefined, true);
  sheet.restore(file);
  await dealt(sheet);
  assert.equal(sheet.score, 5);

  file.items[0].answers.unshift({ answer: "h1-2" });
  assert.equal((await mark(file)).items[0].correct, false, "the third try of two");
  file.student = "Ivo";
  assert.equal((await mark(file)).items[3].correct, false, "another student's exercise");
});

test("a damaged state is refused with its cause, and changes nothing", async () => {
  const sheet = await openSheet([nimber(5)], memory());
  await answer(sheet, 0, 5);
  const good = JSON.parse(ANSWERS);
  const withItem = (changes) => ({ ...good, items: [{ ...good.items[0], ...changes }] });
  for (const [state, cause] of [
    [ANSWERS.slice(0, 200), /cut short/],
    ["hello", /not a file of nimlab answers/],
    [7, /not a file/],
    [" ".repeat(2_000_001), /too large/],
    [{ ...good, version: 2 }, /later version/],
    [{ ...good, student: {} }, /“student”/],
    [{ ...good, items: Array(101).fill(good.items[0]) }, /“items”/],
    [{ ...good, items: Array(1) }, /“items”/],
    [withItem({ answers: [null] }), /“answers”/],
    [withItem({ hints: -1 }), /“hints”/],
    [withItem({ exercise: { position: "nim x" } }), /Exercise 1 cannot be read/],
  ]) {
    assert.throws(() => sheet.restore(state), cause);
    await assert.rejects(mark(state), cause);
  }
  assert.throws(() => sheet.restore({ ...good, sheet: "week-4" }), /“week-4”/);
  assert.equal(sheet.score, 1);
});

test("an edit to one exercise keeps the work on the others, wherever they move", async () => {
  const keeper = memory();
  const before = await openSheet([nimber(1), nimber(2), nimber(3), nimber(3)], keeper);
  for (const index of [0, 1, 2]) await answer(before, index, index + 1);
  const edited = [
    nimber(9),
    nimber(3, { hints: 0 }),
    nimber(3),
    nimber(4),
    { kind: "Nimber", position: "NIM  1" },
  ];
  const after = await openSheet(edited, keeper);
  assert.deepEqual(earned(after), [false, true, false, false, true]);
  await answer(after, 0, 9);
  assert.deepEqual(earned(await openSheet([nimber(2)], keeper)), [true], "the edit is undone");
});

test("two tabs lose none of each other's work, and share the tries", async () => {
  const keeper = memory();
  const set = [nimber(1), nimber(2), nimber(3, { attempts: 1 })];
  const [one, other] = [await openSheet(set, keeper), await openSheet(set, keeper)];
  one.setStudent("Ana");
  await answer(one, 0, 1);
  await answer(one, 2, 0);
  await answer(other, 1, 2);
  const stored = keeper.text;
  one.reload();
  for (const sheet of [one, other]) {
    await dealt(sheet);
    assert.deepEqual(
      [sheet.student, earned(sheet), sheet.items[2].exercise.triesLeft],
      ["Ana", [true, true, false], 0],
    );
  }
  assert.equal(keeper.text, stored, "following a tab writes nothing back");
  one.clear();
  other.reload();
  assert.deepEqual([other.student, other.score], ["", 0]);
});

test("without storage the sheet works and says so, and a later version's work is left alone", async () => {
  const later = memory('{"version":2}');
  for (const keeper of [refusing, later]) {
    const sheet = await openSheet([nimber(1), nimber(2)], keeper);
    await answer(sheet, 0, 1);
    await answer(sheet, 1, 2);
    assert.deepEqual([sheet.isKept, (await mark(sheet.state)).score], [false, 2]);
  }
  assert.equal(later.text, '{"version":2}');
  const damaged = sample("saved-work-1.json").replace(/"hints": ?1/, '"hints":"x"');
  const sheet = await openSheet(SET, memory(damaged), true);
  assert.deepEqual([sheet.isKept, sheet.score], [true, 4]);
});

test("a name seeds the dealt exercises alone, however it is typed", async () => {
  const sheet = await openSheet([nimber(5), SET[3]], memory(), true);
  assert.equal(sheet.items[1].exercise, undefined);
  await answer(sheet, 0, 5);
  const positionFor = async (name) => {
    sheet.setStudent(name);
    await dealt(sheet);
    return sheet.items[1].exercise.round.task.position;
  };
  const own = await positionFor("Ana Žužić");
  await answer(sheet, 1, JSON.parse(ANSWERS).items[3].answers[0].answer);
  assert.notEqual(await positionFor("Ola Łęcka"), own);
  assert.deepEqual(earned(sheet), [true, false]);
  assert.equal(await positionFor(" ana\u00a0 ŽUŽIĆ ".normalize("NFD")), own);
  assert.deepEqual(earned(sheet), [true, true]);
});

test("a right answer keeps its point, after starting again and after any number of tries", async () => {
  const sheet = await openSheet([nimber(200)], memory());
  for (let guess = 90; guess <= 200; guess++) await answer(sheet, 0, guess);
  sheet.items[0].exercise.restart();
  await answer(sheet, 0, 1);
  assert.deepEqual([sheet.score, (await mark(sheet.state)).score], [1, 1]);
});

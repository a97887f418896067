import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { csvParse } from "d3-dsv";
import { Collection } from "../../web/src/page/homework/collection.ts";
import { Marking } from "../../web/src/page/homework/marking.ts";
import { Papers } from "../../web/src/page/homework/papers.ts";
import { readPlan, writePlan } from "../../web/src/page/homework/plan.ts";
import { plansIn } from "../../web/src/page/homework/sources.ts";
import { toCsv } from "../../web/src/state/csv.ts";
import { mark } from "../../web/src/state/homework/mark.ts";
import { memory, until } from "./exercises.ts";

const sample = (name) => readFileSync(`tests/data/samples/${name}`, "utf8").trim();
const [LINK, ANSWERS] = [sample("sheet-link-1.txt"), sample("answers-1.json")];
const { plan: PLAN } = readPlan(LINK);

function file(name, edit = (_answers) => {}) {
  const answers = JSON.parse(ANSWERS);
  edit(answers);
  return new File([JSON.stringify(answers)], name);
}
const by = (student, name = student) =>
  file(name, (answers) => Object.assign(answers, { student }));

async function marked(files, plan = PLAN) {
  const marking = new Marking();
  marking.add(files);
  marking.open(plan);
  await until(marking, () => !marking.isBusy);
  return marking;
}
const notesOf = ({ notes }) => Object.fromEntries(notes.map(({ file, why }) => [file, why()]));

test("a sheet's link of version 1 is read, written back, and found in mail and in a frame's tag", () => {
  assert.deepEqual([PLAN.name, PLAN.personal, PLAN.questions.length], ["week-3", true, 7]);
  assert.deepEqual(PLAN.questions[0], {
    attributes: { id: "first", kind: "move", position: "nim 3,5,7", attempts: "2" },
    prompt: "Beat <b>me</b>",
  });
  assert.equal(writePlan(PLAN), LINK);
  const address = `https://example.org/embed.html#${LINK}`;
  for (const source of [
    `See (${address}).`,
    address.replace(/.{70}/g, "$&\r\n"),
    `<iframe src="${address.replaceAll("&", "&amp;")}">`,
  ])
    assert.deepEqual(plansIn(source), [PLAN]);
  assert.throws(() => plansIn(address.slice(0, -9)), /cut short/);
  assert.throws(() => plansIn("https://example.org/week-3"), /No sheet was found/);
  assert.equal(plansIn(ANSWERS)[0].questions[3].attributes.seed, "7");
});

test("a link sets no other attribute, and one that is cut loses the exercise at the cut", () => {
  const { plan, dropped, isWhole } = readPlan(
    "v=1&figure=sheet&1.position=nim+1&1.onclick=x&style=y&2.position=nim+1,",
  );
  assert.deepEqual(
    [plan.questions, dropped, isWhole],
    [[{ attributes: { position: "nim 1" }, prompt: "" }], ["1.onclick", "style"], false],
  );
});

test("a teacher's sheet is kept, shares its limits, refuses a bad exercise and undoes a removal", () => {
  const keeper = memory();
  const collection = new Collection(keeper);
  const add = (position) => collection.add({ attributes: { position }, prompt: "" });
  const positions = ({ plan }) => plan.questions.map(({ attributes }) => attributes.position);
  add("nim 1");
  collection.setLimit("hints", "0");
  add("nim 2");
  assert.throws(() => add("nim two"), /number/);
  collection.swap(1, 0);
  collection.remove(0);
  collection.remove();
  collection.undo();
  collection.undo();
  const later = new Collection(keeper);
  assert.deepEqual([positions(later), later.limit("hints")], [["nim 2", "nim 1"], "0"]);
  assert.throws(
    () => collection.add(...Array(99).fill(collection.plan.questions[0])),
    /at most 100/,
  );
});

test("a file that is damaged, repeated or from another sheet is named, and the rest are marked", async () => {
  const marking = await marked([
    file("ana"),
    new File([ANSWERS.slice(0, 300)], "cut"),
    new File([new Uint8Array([137, 80, 78, 71])], "photo"),
    file("copy"),
    file("other", (answers) => Object.assign(answers, { sheet: "week-4" })),
    file("namesake", (answers) =>
      Object.assign(answers, { items: [{ ...answers.items[0], exercise: { position: "nim 9" } }] }),
    ),
    file("again", ({ items }) => items[0].answers.pop()),
    by("Ivo"),
  ]);
  assert.deepEqual(
    marking.rows.map(({ file, score }) => [file, score]),
    [
      ["ana", 5],
      ["again", 4],
      ["Ivo", 4],
    ],
  );
  const causes = {
    cut: /cut short/,
    photo: /not a file of/,
    copy: /repeats ana/,
    other: /week-4/,
    namesake: /None of its/,
    again: /same student's name as ana/,
  };
  assert.deepEqual(Object.keys(notesOf(marking)), Object.keys(causes));
  for (const [name, cause] of Object.entries(causes)) assert.match(notesOf(marking)[name], cause);
});

test("the teacher's sheet decides the questions and the tries, whatever a file says", async () => {
  const eased = file("eased", ({ items }) => {
    items[0].exercise.attempts = 9;
    items[0].answers.unshift({ answer: "h1-2" });
    Object.assign(items[1], {
      exercise: { kind: "all-moves", position: "nim 1" },
      answers: [{ answer: "h1-1" }],
    });
  });
  assert.equal((await mark(await eased.text())).score, 6);
  const marking = await marked([eased]);
  assert.equal(marking.rows[0].score, 4);
  assert.match(notesOf(marking).eased, /Exercise 2 is not the one on this sheet/);
});

test("names stay text in the CSV, and keep their letters", async () => {
  const names = ['=HYPERLINK("x")', "<img src=x>", "Ola Łęcka", "Ana Žužić", "a;@b"];
  const csv = toCsv(
    (await marked(names.map((name, index) => by(name, `${index}.json`)))).records(),
  );
  const rows = csvParse(csv.slice(1)).sort((a, b) => a.file.localeCompare(b.file));
  assert.equal(csv[0], "\ufeff");
  assert.deepEqual(
    rows.map(({ student }) => student),
    [`'${names[0]}`, ...names.slice(1, 4), "a;'@b"],
  );
  const { score, of, score_first, tries_first, hints_first, answer_first, score_2 } = rows[3];
  assert.deepEqual(
    [score, of, score_first, tries_first, hints_first, answer_first, score_2],
    ["5", "7", "1", "2", "1", "h2-1", "0"],
  );
});

test("marking that is interrupted by another sheet leaves nothing of the first", async () => {
  const marking = new Marking();
  marking.open(PLAN);
  marking.add([by("Ana"), by("Ivo")]);
  marking.open({ ...PLAN, questions: PLAN.questions.slice(0, 1) });
  await until(marking, () => !marking.isBusy);
  assert.deepEqual(
    marking.rows.map(({ cells }) => cells.length),
    [1, 1],
  );
});

test("a worksheet has no answers, and the key has those of each student's own exercises", async () => {
  const papers = new Papers();
  const prepared = async (isKey) => {
    papers.prepare(PLAN, "Ana Žužić\n\nIvo\n", isKey);
    await until(papers, () => papers.papers.length === 2);
    return papers.papers[0].exercises;
  };
  assert.deepEqual(
    (await prepared(false)).filter(({ solution }) => solution),
    [],
  );
  const key = await prepared(true);
  assert.deepEqual(
    key.map(({ solution }) => solution.words()),
    [
      "The winning moves are h1-1, h2-1 and h3-1.",
      "The winning moves are h1-1, h2-1 and h3-1.",
      "Number 1 is P.",
      `The nimber is ${JSON.parse(ANSWERS).items[3].answers[0].answer}.`,
      "Let the other player start.",
      "It takes 2 moves, such as b1-c1 e1-f1.",
      "Blue is to move, and Red wins.",
    ],
  );
});

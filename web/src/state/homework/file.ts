/** Reads handed-in and stored work. Anyone can have written it, so only what is checked is taken. */

import { causeOf, WordedError } from "../../text/failure.ts";
import { sheetText as text } from "../../text/sheet.ts";
import { seedOf } from "../exercise/dice.ts";
import type { Work } from "../exercise/exercise.ts";
import { MOST_TRIES, questionOf, readSetting, type Setting } from "../exercise/setting.ts";
import type { Answer } from "../exercise/task.ts";

export const MOST_EXERCISES = 100;
export const LONGEST_NAME = 100;
export const LARGEST_FILE = 2_000_000;
const LONGEST_TEXT = 100_000;

export interface Submission {
  sheet: string;
  student: string;
  personal: boolean;
  items: { id: string; setting: Setting; work: Work }[];
}

type Fields = Record<string, unknown>;

function damaged(field: string): never {
  throw new WordedError(() => text.damaged({ field }));
}

function fieldsOf(value: unknown, field: string): Fields {
  return value && typeof value === "object" ? (value as Fields) : damaged(field);
}

function textOf(value: unknown, field: string): string {
  return typeof value === "string" && value.length <= LONGEST_TEXT ? value : damaged(field);
}

function listOf(value: unknown, field: string, most: number): unknown[] {
  return Array.isArray(value) && value.length <= most ? [...value] : damaged(field);
}

function readAnswer(value: unknown): Answer {
  const { answer, first } = fieldsOf(value, "answers");
  return { answer: textOf(answer, "answer"), ...(first === "computer" && { first }) };
}

export function readWork(value: unknown): Work {
  const { answers, hints, draft } = fieldsOf(value, "items");
  return {
    answers: listOf(answers, "answers", MOST_TRIES).map(readAnswer),
    hints: Number.isSafeInteger(hints) && Number(hints) >= 0 ? Number(hints) : damaged("hints"),
    draft: draft ? readAnswer(draft) : undefined,
  };
}

/** As it is stored. Of very many tries it keeps the last ones, up to the first that was right. */
export function writeWork({ answers, hints, draft }: Work, earnedAt = answers.length): Work {
  const kept =
    answers.length > MOST_TRIES ? answers.slice(0, earnedAt).slice(-MOST_TRIES) : answers;
  return {
    answers: kept.map((answer) => ({ ...answer })),
    hints,
    ...(draft && { draft: { ...draft } }),
  };
}

export function tidyName(name: string): string {
  const tidy = name
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return [...tidy].slice(0, LONGEST_NAME).join("").trimEnd();
}

/** The same however a name is spaced, accented by the keyboard, or capitalised. */
export function personOf(name: string): string {
  return tidyName(name).toLowerCase();
}

function parsed(json: string): unknown {
  if (json.length > LARGEST_FILE) throw new WordedError(() => text.tooLarge);
  try {
    return JSON.parse(json.trim());
  } catch {
    throw new WordedError(() => (/^\s*\{/.test(json) ? text.notJson : text.notAnswers));
  }
}

/** Takes a sheet's `state`, or its JSON. Throws a message that names what is wrong. */
export function readSubmission(state: unknown): Submission {
  const file = ((typeof state === "string" ? parsed(state) : state) ?? {}) as Fields;
  if (file.format !== "nimlab-answers") throw new WordedError(() => text.notAnswers);
  if (typeof file.version === "number" && file.version > 1)
    throw new WordedError(() => text.laterVersion);
  if (file.version !== 1) damaged("version");
  const items = listOf(file.items, "items", MOST_EXERCISES).map((item, index) => {
    const work = readWork(item);
    const { id, exercise } = item as Fields;
    const attributes = fieldsOf(exercise, "exercise") as Record<string, string>;
    try {
      return { id: textOf(id ?? "", "id"), setting: readSetting(attributes), work };
    } catch (error) {
      throw new WordedError(() => text.badExercise({ number: index + 1, cause: causeOf(error) }));
    }
  });
  const student = tidyName(textOf(file.student, "student"));
  return {
    sheet: tidyName(textOf(file.sheet, "sheet")),
    student,
    personal: file.personal === true,
    items,
  };
}

/** An exercise as one student gets it, and the name under which the work on it is filed. */
export interface Assigned {
  setting: Setting;
  key: string;
}

/**
 * Work is filed by its question and not by its place, so it outlives any edit to other exercises.
 * `student` is undefined unless the sheet is personal. Seeds must come out the same in every release.
 */
export function assign(settings: Setting[], student: string | undefined): Assigned[] {
  const seen = new Map<string, number>();
  return settings.map((set) => {
    const isOwn = student !== undefined && "seed" in set;
    const setting = isOwn ? { ...set, seed: seedOf(`${set.seed} ${personOf(student)}`) } : set;
    const question = questionOf(setting);
    seen.set(question, (seen.get(question) ?? 0) + 1);
    return { setting, key: `${question}|${seen.get(question)}` };
  });
}

export function assignedIn({ items, personal, student }: Submission): Assigned[] {
  return assign(
    items.map(({ setting }) => setting),
    personal ? student : undefined,
  );
}

export function worksIn(submission: Submission): Map<string, Work> {
  return new Map(
    assignedIn(submission).map(({ key }, index) => [key, submission.items[index].work]),
  );
}

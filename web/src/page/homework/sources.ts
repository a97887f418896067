/** Finds the sheets in what a teacher has: a link, a web page, or a file of answers. */

import { flagOf } from "../../state/attributes.ts";
import { readSubmission } from "../../state/homework/file.ts";
import { textOf } from "../../state/written-text.ts";
import { WordedError } from "../../text/failure.ts";
import { homeworkText as text } from "../../text/homework.ts";
import { type Plan, QUESTION_ATTRIBUTES, type Question, readPlan } from "./plan.ts";

const LARGEST_PAGE_MB = 20;

function questionIn(puzzle: Element): Question {
  const given = [...puzzle.attributes].filter(({ name }) => QUESTION_ATTRIBUTES.includes(name));
  const attributes = Object.fromEntries(given.map(({ name, value }) => [name, value]));
  const position = attributes.position || textOf(puzzle).trim();
  const prompt = puzzle
    .querySelector(":scope > [slot=prompt]")
    ?.textContent?.trim()
    .replace(/\s+/g, " ");
  return { attributes: { ...attributes, ...(position && { position }) }, prompt: prompt ?? "" };
}

/** A parsed document is inert: it runs no script and loads nothing. */
function inPage(html: string): Plan[] {
  const page = new DOMParser().parseFromString(html, "text/html");
  return [...page.querySelectorAll("nimlab-sheet")].map((sheet) => ({
    name: sheet.getAttribute("name") ?? "",
    personal: !!flagOf(sheet.getAttribute("personal")),
    intro: "",
    questions: [...sheet.querySelectorAll("nimlab-puzzle")].map(questionIn),
  }));
}

function inAnswers(json: string): Plan {
  const { sheet: name, personal, items } = readSubmission(json);
  const questions = items.map(({ id, setting }) => {
    const given = Object.entries({ id: id || undefined, ...setting }).filter(
      ([, value]) => value !== undefined,
    );
    return {
      attributes: Object.fromEntries(given.map(([key, value]) => [key, `${value}`])),
      prompt: "",
    };
  });
  return { name, personal, intro: "", questions };
}

/** The address may stand in the tag of a frame, or be broken over lines by a mail program. */
function inLink(source: string): Plan[] {
  const [, fragment] = /#(v=[^"<>]*)/.exec(source.replaceAll("&amp;", "&")) ?? [];
  const { plan, isWhole } = readPlan(
    fragment?.replace(/(&end)\s.*/s, "$1").replace(/\s/g, "") ?? "",
  );
  if (plan && !isWhole) throw new WordedError(() => text.cutLink);
  return plan ? [plan] : [];
}

/** At least one. Throws a message for the teacher. */
export function plansIn(source: string): Plan[] {
  const written = /^\s*\{/.test(source)
    ? [inAnswers(source)]
    : /<nimlab-sheet/i.test(source)
      ? inPage(source)
      : [];
  const plans = written.length ? written : inLink(source);
  if (!plans.length) throw new WordedError(() => text.noSheet);
  const usable = plans.filter(({ questions }) => questions.length);
  if (!usable.length) throw new WordedError(() => text.noExercises);
  return usable;
}

export async function plansInFile(file: File): Promise<Plan[]> {
  if (file.size > LARGEST_PAGE_MB * 2 ** 20)
    throw new WordedError(() => text.fileTooLarge({ megabytes: LARGEST_PAGE_MB }));
  return plansIn(await file.text());
}

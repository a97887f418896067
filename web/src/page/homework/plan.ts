/**
 * A sheet as its teacher sets it, and its address in the embed page:
 * `v=1&figure=sheet&name=…&1.kind=…&1.position=…&2.kind=…&end`. Students hold such addresses, so
 * version 1 must be read for ever. Nothing here needs the engine.
 */

import { homeworkText } from "../../text/homework.ts";
import { languageField } from "../../text/offered.ts";

/** All that an address may set on an exercise. It must not reach `onclick` or `style`. */
export const QUESTION_ATTRIBUTES = [
  ...["id", "kind", "position", "moves", "game", "level", "seed", "hints", "attempts"],
  ...["look", "coordinates", "orientation", "words"],
];

export const LONGEST = { prompt: 500, intro: 2000 };

export interface Question {
  attributes: Record<string, string>;
  /** Empty for our own. */
  prompt: string;
}

export interface Plan {
  name: string;
  personal: boolean;
  intro: string;
  questions: Question[];
}

/** The part of the address after the `#`. */
export function writePlan({ name, personal, intro, questions }: Plan): string {
  const fields = new URLSearchParams({ v: "1", figure: "sheet", name, ...languageField() });
  if (personal) fields.set("personal", "true");
  if (intro) fields.set("intro", intro);
  for (const [index, { attributes, prompt }] of questions.entries()) {
    for (const [key, value] of Object.entries(attributes)) fields.set(`${index + 1}.${key}`, value);
    if (prompt) fields.set(`${index + 1}.prompt`, prompt);
  }
  return `${fields.toString().replace(/%2C|%2F/g, decodeURIComponent)}&end`;
}

export interface PlanReading {
  /** Undefined if the address is not that of a sheet. */
  plan: Plan | undefined;
  /** Whether it is of version 1, and has its end. */
  isWhole: boolean;
  /** The fields that mean nothing. */
  dropped: string[];
}

export function readPlan(fragment: string): PlanReading {
  // Prose leaves its punctuation on the end of a link.
  const fields = [...new URLSearchParams(fragment.replace(/&end\W*$/, "&end"))];
  const {
    v,
    figure,
    name = "",
    personal,
    intro = "",
    theme: _,
    lang: __,
    end,
    ...rest
  } = Object.fromEntries(fields);
  const questions = new Map<number, Question>();
  const dropped: string[] = [];
  for (const [field, value] of Object.entries(rest)) {
    const [, number, key] = /^(\d{1,2}|100)\.(.+)$/.exec(field) ?? [];
    if (key !== "prompt" && !QUESTION_ATTRIBUTES.includes(key)) {
      dropped.push(field);
      continue;
    }
    const question = questions.get(+number) ?? { attributes: {}, prompt: "" };
    questions.set(+number, question);
    if (key === "prompt") question.prompt = value;
    else question.attributes[key] = value;
  }
  const inOrder = [...questions].sort(([a], [b]) => a - b).map(([, question]) => question);
  // Half of a position is a position too, so the exercise at the cut is not trusted.
  if (end === undefined) inOrder.pop();
  const plan = {
    name,
    personal: personal !== undefined && personal !== "false",
    intro,
    questions: inOrder,
  };
  return {
    plan: figure === "sheet" ? plan : undefined,
    isWhole: v === "1" && end !== undefined,
    dropped,
  };
}

/** The sheet as elements of `page`. The teacher's words are only ever text. */
export function sheetElement(
  page: Document,
  { name, personal, intro, questions }: Plan,
): HTMLElement {
  const make = (
    tag: string,
    attributes: Record<string, string>,
    ...children: (Node | string)[]
  ): HTMLElement => {
    const element = page.createElement(tag);
    for (const entry of Object.entries(attributes)) element.setAttribute(...entry);
    element.append(...children);
    return element;
  };
  const paragraphs = intro.split(/\s*\n\s*/).flatMap((line) => (line ? make("p", {}, line) : []));
  const exercises = questions.flatMap(({ attributes, prompt }, index) => [
    make("h2", {}, homeworkText.heading({ number: index + 1 })),
    make(
      "nimlab-puzzle",
      attributes,
      ...(prompt ? [make("span", { slot: "prompt" }, prompt)] : []),
    ),
  ]);
  const lines = [...paragraphs, ...exercises].flatMap((child) => ["\n  ", child]);
  return make(
    "nimlab-sheet",
    { name, ...(personal && { personal: "" }), ...languageField() },
    ...lines,
    "\n",
  );
}

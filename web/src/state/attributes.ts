/** Readers of attributes. Each throws a message for the author. */

import { commonText, givenNames } from "../text/common.ts";
import { WordedError } from "../text/failure.ts";

/** Reads an attribute that names one of `choices`, in any case. Throws if it names none. */
export function choice<Choice extends string>(
  attribute: string,
  value: string | null | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  if (!value) return undefined;
  const found = choices.find((name) => name === value.trim().toLowerCase());
  if (!found)
    throw new WordedError(() =>
      commonText.badChoice({ attribute, value, choices: choices.join(", ") }),
    );
  return found;
}

/** Reads an attribute that lists some of `names`, or says "all" or "none". */
export function listed<Name extends string>(
  attribute: string,
  list: string,
  names: readonly Name[],
): Name[] {
  const words = list
    .split(/[\s,]+/)
    .map((word) => choice(attribute, word, [...names, "all", "none"]));
  return names.filter((name) => words.includes(name) || words.includes("all"));
}

/** A whole number from `least` to `most`. */
export function wholeNumber(attribute: string, text: string, least: number, most: number): number {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : -1;
  if (number >= least && number <= most) return number;
  throw new WordedError(() =>
    commonText.badNumber({ attribute, text, least: `${least}`, most: `${most}` }),
  );
}

/** The numbers from 1 to `most` that a list such as "3, 5-8" names, ascending. */
export function numberList(attribute: string, text: string, most: number): number[] {
  const named = new Set<number>();
  for (const range of text.split(",")) {
    const [, from = range, to = from] = /^([^-\u2013]+)[-\u2013](.+)$/.exec(range) ?? [];
    const first = wholeNumber(attribute, from, 1, most);
    const last = wholeNumber(attribute, to, first, most);
    for (let number = first; number <= last; number++) named.add(number);
  }
  return [...named].sort((a, b) => a - b);
}

/** A flag is true unless it says "false" or 0, and undefined when it is not given. */
export function flagOf(value: unknown): boolean | undefined {
  if (value === null || value === undefined) return undefined;
  return !/^\s*(false|0)\s*$/i.test(String(value));
}

const LONGEST_NAME = 40;

/** Checks the attribute `players` of the figure that is being worded. */
export function checkPlayers(): void {
  const names = givenNames();
  if (names.slice(2).some(Boolean) || names.some(({ length }) => length > LONGEST_NAME))
    throw new WordedError(() => commonText.badPlayers({ most: LONGEST_NAME }));
}

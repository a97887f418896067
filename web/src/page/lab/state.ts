/** The Lab's part of a link: a family, then the reader's choices, as in `regions,value:2,label:1/2`. */

import { WIDTHS } from "../../state/table/sequence.ts";
import { LARGEST_A } from "../../state/table/three-row.ts";

export const LONGEST_PATTERN = 200;

type Check = (text: string) => boolean;

/** For each family, what a reader can choose, and what each choice may hold. */
const CHOICES = {
  cram: { rule: (text) => text === "misere" },
  "cram-row": {
    width: (text) => /^\d\d$/.test(text) && +text >= WIDTHS.least && +text <= WIDTHS.most,
  },
  regions: {
    value: (text) => /^\d{1,2}$/.test(text),
    label: (text) => /^[0-4](\/[0-4]){0,4}$/.test(text),
  },
  chomp: {},
  "three-row": { a: (text) => /^\d+$/.test(text) && Number(text) <= LARGEST_A },
  // The table says what is wrong with these.
  pattern: { pattern: (text) => text.length <= LONGEST_PATTERN, n: () => true, m: () => true },
} satisfies Record<string, Record<string, Check>>;

export type Family = keyof typeof CHOICES;
export const FAMILIES = Object.keys(CHOICES) as Family[];

export interface LabState {
  family: Family;
  /** Every choice of that family. One that has not been made is empty. */
  choices: Record<string, string>;
  /** Whether all of the text could be read. */
  whole: boolean;
}

export function readLabState(state: string): LabState {
  const [name, ...written] = state.split(",");
  const family = FAMILIES.find((each) => each === name) ?? FAMILIES[0];
  const checks: Record<string, Check> = CHOICES[family];
  const choices = Object.fromEntries(Object.keys(checks).map((key) => [key, ""]));
  let whole = !state || family === name;
  for (const choice of written) {
    const [, key, escaped = ""] = /^(\w+):(.*)$/.exec(choice) ?? [];
    const value = escaped.replaceAll(";", ",");
    if (Object.hasOwn(checks, key) && checks[key](value)) choices[key] = value;
    else whole = false;
  }
  return { family, choices, whole };
}

/** Commas part the choices, so one within a choice becomes a semicolon. */
export function writeLabState(family: Family, choices: Record<string, string | undefined>): string {
  const made = Object.entries(choices).flatMap(([key, value]) =>
    value ? `${key}:${value.replaceAll(",", ";")}` : [],
  );
  return [family, ...made].join();
}

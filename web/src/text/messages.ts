/** Messages are data: whole sentences with named holes, and one entry for each plural form. */

import { catalogues, currentLanguage, ENGLISH, widening } from "./language.ts";

/** A number is written as the language writes it, and an array as its list. Notation is a string. */
export type Value = string | number | readonly (string | number)[];
export type Values = Record<string, Value>;

/** Words that are made when they are shown, in the language of that moment. */
export type Phrase = () => string;

type Holes<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Holes<Rest>
  : never;
type Filler<Names extends string> = (values: Record<Names, Value>) => string;

/** A section as code uses it: a string for a message with no holes, else a function of them. */
export type Wording<Entries> = {
  readonly [Key in keyof Entries as Key extends `${string}_one`
    ? never
    : Key extends `${infer Stem}_other`
      ? Stem
      : Key]: Key extends `${string}_other`
    ? Filler<Holes<Entries[Key]> | "count">
    : [Holes<Entries[Key]>] extends [never]
      ? string
      : Filler<Holes<Entries[Key]>>;
};

const HOLE = /\{\{\s*(\w+)\s*\}\}/g;
export const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

/** Every message that the bundle holds, in English, by `section.key`. */
export const english = new Map<string, string>();

/** The release build writes this in place of a key, so no key may be one letter and digits. */
const aliasOf = (place: number): string =>
  String.fromCharCode(97 + (place % 26)) + (Math.floor(place / 26) || "");

/** Declares a section by its English. `key_one` and `key_other` are chosen by the value `count`. */
export function section<const Entries extends Record<string, string>>(
  name: string,
  entries: Entries,
): Wording<Entries> {
  const wording = {};
  for (const [place, [entry, text]] of Object.entries(entries).entries()) {
    english.set(`${name}.${entry}`, text);
    const key = entry.replace(PLURAL_SUFFIX, "");
    const make = (values?: Values): string => say(`${name}.${key}`, values);
    const access = key === entry && !text.includes("{{") ? { get: make } : { value: make };
    for (const known of [key, aliasOf(place)])
      Object.defineProperty(wording, known, { ...access, configurable: true });
  }
  return wording as Wording<Entries>;
}

export function holesOf(text: string): string[] {
  return Array.from(text.matchAll(HOLE), ([, name]) => name);
}

function entryOf(
  entries: Map<string, string> | undefined,
  language: string,
  id: string,
  { count }: Values,
): string | undefined {
  if (count === undefined) return entries?.get(id);
  const form = formatsOf(language).plural.select(Number(count));
  return entries?.get(`${id}_${form}`) ?? entries?.get(id);
}

function filled(text: string, values: Values, language: string): string {
  // Amid words that run from the right, a move or a tuple must keep its own direction.
  const [open, close] = isRightToLeft(language) ? "\u2068\u2069" : ["", ""];
  return text.replace(HOLE, (hole, name) => open + written(values[name] ?? hole, language) + close);
}

/** A message from the added languages, if they have one whose holes these values fill. */
export function translated(id: string, values: Values): string | undefined {
  for (const language of widening(currentLanguage())) {
    const text =
      catalogues.has(language) && entryOf(catalogues.get(language), language, id, values);
    if (text && holesOf(text).every((hole) => Object.hasOwn(values, hole)))
      return filled(text, values, language);
  }
  return undefined;
}

/** The message `section.key`. Code in Rust names its messages so. */
export function say(id: string, values: Values = {}): string {
  return (
    translated(id, values) ?? filled(entryOf(english, ENGLISH, id, values) ?? id, values, ENGLISH)
  );
}

export function isRightToLeft(language: string): boolean {
  return formatsOf(language).isRightToLeft;
}

/** A message with things other than text in its holes, such as buttons, as the pieces in order. */
export function woven<Name extends string, Thing>(
  message: (marks: Record<Name, string>) => string,
  things: Record<Name, Thing>,
): (string | Thing)[] {
  const marks = Object.fromEntries(Object.keys(things).map((name) => [name, `\0${name}\0`]));
  return message(marks as Record<Name, string>)
    .split("\0")
    .map((piece, index) => (index % 2 ? things[piece as Name] : piece));
}

/** A value on its own, as it would stand in a message. */
export function written(value: Value, language: string = currentLanguage()): string {
  if (typeof value === "string") return value;
  const { number, list } = formatsOf(language);
  return typeof value === "number"
    ? number.format(value)
    : list.format(value.map((item) => written(item, language)));
}

interface Formats {
  plural: Intl.PluralRules;
  number: Intl.NumberFormat;
  list: Intl.ListFormat;
  isRightToLeft: boolean;
}

const formats = new Map<string, Formats>();

/** Making these takes far longer than using them. */
function formatsOf(language: string): Formats {
  // A language that the browser does not know must not get the formats of the reader's own.
  const locale = [language === ENGLISH ? "en-GB" : language, "en-GB"];
  const found = formats.get(language) ?? {
    plural: new Intl.PluralRules(locale),
    number: new Intl.NumberFormat(locale),
    list: new Intl.ListFormat(locale),
    isRightToLeft: /Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa/.test(
      `${new Intl.Locale(language).maximize().script}`,
    ),
  };
  formats.set(language, found);
  return found;
}

/** Messages are data: whole sentences with named holes, and one entry for each plural form. */

import { catalogues, currentLanguage, ENGLISH, type Messages } from "./language.ts";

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

const HOLE = /\{\{(\w+)\}\}/g;

/** Every section that the bundle holds, in English. */
export const english = catalogues.get(ENGLISH) as Messages;

/** Declares a section by its English. `key_one` and `key_other` are chosen by the value `count`. */
export function section<const Entries extends Record<string, string>>(
  name: string,
  entries: Entries,
): Wording<Entries> {
  english[name] = entries;
  const wording = {};
  for (const [entry, text] of Object.entries(entries)) {
    const key = entry.replace(/_(one|other)$/, "");
    const make = (values?: Values): string => say(`${name}.${key}`, values);
    const access = key === entry && !text.includes("{{") ? { get: make } : { value: make };
    Object.defineProperty(wording, key, { ...access, configurable: true });
  }
  return wording as Wording<Entries>;
}

/** The message `section.key`. Code in Rust names its messages so. */
export function say(id: string, values: Values = {}): string {
  const [name, key] = id.split(".");
  for (const language of [currentLanguage(), ENGLISH]) {
    const entries = catalogues.get(language)?.[name];
    const text =
      entries?.[key] ??
      entries?.[`${key}_${formatsOf(language).plural.select(Number(values.count))}`];
    if (text) return text.replace(HOLE, (hole, of) => written(values[of] ?? hole, language));
  }
  return id;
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
}

const formats = new Map<string, Formats>();

/** Making these takes far longer than using them. */
function formatsOf(language: string): Formats {
  const locale = language === ENGLISH ? "en-GB" : language;
  const found = formats.get(language) ?? {
    plural: new Intl.PluralRules(locale),
    number: new Intl.NumberFormat(locale),
    list: new Intl.ListFormat(locale),
  };
  formats.set(language, found);
  return found;
}

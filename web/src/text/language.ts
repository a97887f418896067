/** The languages that are loaded, and the one in which words are being made. */

/** Sections of messages, in i18next's JSON format, version 4. */
export type Messages = Record<string, Record<string, string>>;

export const ENGLISH = "en";

export const catalogues = new Map<string, Messages>([[ENGLISH, {}]]);

let current = ENGLISH;

/** The tag of a loaded language. */
export function currentLanguage(): string {
  return current;
}

/** The loaded language that serves a tag: `pl` for `pl-PL`, and English for one not loaded. */
export function languageFor(tag: string): string {
  const subtags = tag.trim().toLowerCase().split(/[-_]/);
  while (subtags.length && !catalogues.has(subtags.join("-"))) subtags.pop();
  return subtags.join("-") || ENGLISH;
}

/**
 * Makes every word of `work` in one language. Drawing is synchronous, so two figures never
 * interleave. For the same reason a state keeps a `Phrase`, and never a finished sentence.
 */
export function inLanguage<Result>(tag: string, work: () => Result): Result {
  const outer = current;
  current = languageFor(tag);
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** The languages that are loaded, and the one in which words are being made. */

export const ENGLISH = "en";

/** Each added language's messages, by tag in lower case and then by `section.key`. */
export const catalogues = new Map<string, Map<string, string>>();

/** Told when a language has been added. */
export const languageListeners = new Set<() => void>();

let current = { language: ENGLISH, players: "" };
let revision = 0;

/** Adds to a language, over what it has. */
export function extendLanguage(tag: string, entries: [id: string, text: string][]): void {
  catalogues.set(tag, new Map([...(catalogues.get(tag) ?? []), ...entries]));
  revision++;
  for (const listener of languageListeners) listener();
}

/** The tag of a loaded language. */
export function currentLanguage(): string {
  return current.language;
}

/** The attribute `players` of the figure that is being worded. */
export function currentPlayers(): string {
  return current.players;
}

/** Changes whenever a message might. Whatever keeps words must keep this beside them. */
export function currentWording(): string {
  return `${current.language} ${revision} ${current.players}`;
}

/** A tag and the wider ones that serve it: `pt-br`, then `pt`. */
export function widening(tag: string): string[] {
  const subtags = tag.trim().toLowerCase().split(/[-_]/, 8);
  return subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join("-"));
}

/** The loaded language that serves a tag: `pl` for `pl-PL`, and English for one not loaded. */
export function languageFor(tag: string): string {
  return widening(tag).find((wider) => catalogues.has(wider)) ?? ENGLISH;
}

/**
 * Makes every word of `work` in one language. Drawing is synchronous, so two figures never
 * interleave. For the same reason a state keeps a `Phrase`, and never a finished sentence.
 */
export function inLanguage<Result>(tag: string, work: () => Result, players = ""): Result {
  const outer = current;
  current = { language: languageFor(tag), players };
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** Sets the language of all that is worded outside `inLanguage`, for a page that is ours alone. */
export function speak(tag: string): void {
  current = { language: languageFor(tag), players: "" };
}

/** Takes languages from authors and from the language scripts, and checks them. */

import { extendLanguage } from "../text/language.ts";
import { english, holesOf, PLURAL_SUFFIX } from "../text/messages.ts";
import type { Messages } from "./types.ts";

const LONGEST_MESSAGE = 2000;

/**
 * Where a language waits for a nimlab that has not loaded yet, and reaches every copy that has.
 * Scripts of any release meet here, so its name and shape must never change.
 */
interface Shelf {
  languages: [tag: string, messages: Messages][];
  listeners: (() => void)[];
}

const SHELF = Symbol.for("nimlab.languages");
const host = globalThis as { [SHELF]?: Shelf };
host[SHELF] ??= { languages: [], listeners: [] };
const shelf = host[SHELF];
let taken = 0;

function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function tagOf(tag: unknown): string {
  try {
    const written = (tag as string).trim().replaceAll("_", "-");
    Intl.getCanonicalLocales(written);
    return written.toLowerCase();
  } catch {
    throw new TypeError(`"${String(tag)}" is not a language tag, such as "de" or "pt-BR".`);
  }
}

/** Translators' tools write an entry that is not done yet as "" or null. */
function entriesOf(messages: unknown): [id: string, text: string][] {
  if (!isRecord(messages)) throw new TypeError("The messages must be an object of sections.");
  return Object.entries(messages).flatMap(([name, entries]) => {
    if (!isRecord(entries)) throw new TypeError(`The section "${name}" must be an object.`);
    return Object.entries(entries).flatMap(([key, text]): [string, string][] => {
      const id = `${name}.${key}`;
      if (text === null || text === "") return [];
      if (typeof text !== "string" || text.length > LONGEST_MESSAGE)
        throw new TypeError(`${id} must be a string of at most ${LONGEST_MESSAGE} characters.`);
      return [[id, text]];
    });
  });
}

/** An entry that this release does not know may be another release's, and is let be. */
function checkHoles([id, text]: [string, string]): void {
  const stem = id.replace(PLURAL_SUFFIX, "");
  const model = english.get(stem) ?? english.get(`${stem}_other`)?.concat("{{count}}");
  const stray = model && holesOf(text).find((hole) => !holesOf(model).includes(hole));
  if (stray) throw new TypeError(`${id} has no hole {{${stray}}}. In English it is: ${model}`);
}

function takeFromShelf(): void {
  while (taken < shelf.languages.length) {
    const [tag, messages] = shelf.languages[taken++];
    extendLanguage(tag, entriesOf(messages));
  }
}

/**
 * Adds a translation, or adds to one. Figures that are in that language redraw.
 * What it lacks is taken from the wider language, as `pt` is for `pt-BR`, and then from English.
 */
export function addLanguage(tag: string, messages: Messages): void {
  const language = tagOf(tag);
  entriesOf(messages).forEach(checkHoles);
  shelf.languages.push([language, JSON.parse(JSON.stringify(messages))]);
  for (const listener of shelf.listeners) listener();
}

shelf.listeners.push(takeFromShelf);
takeFromShelf();

/** Errors in the reader's language. An error's `message` is always English. */

import { commonText } from "./common.ts";
import { ENGLISH, inLanguage } from "./language.ts";
import { type Phrase, translated, type Values } from "./messages.ts";

/** An error that is worded again each time that it is shown. */
export class WordedError extends Error {
  constructor(
    readonly phrase: Phrase,
    options?: ErrorOptions,
  ) {
    super(inLanguage(ENGLISH, phrase), options);
  }
}

/** What Rust says beside its English. The values are all text. */
interface Refusal extends Error {
  kind?: string;
  values?: Record<string, string>;
  offset?: number;
}

const PLACE = / \(at character \d+\)$/;
const MOST_QUOTED = 40;

function translatedCause({ kind, values = {} }: Refusal): string | undefined {
  const { foundKind, found, games, last } = values;
  const holes: Values = games ? { ...values, games: `${games}, ${last}` } : values;
  const cause = kind && translated(`error.${kind}`, holes);
  return cause && foundKind ? translated(`error.found-${foundKind}`, { cause, found }) : cause;
}

/** An error's words without its place, for a text that the user did not write. */
export function causeOf(error: unknown): string {
  if (error instanceof WordedError) return error.phrase();
  if (!(error instanceof Error)) return String(error);
  return translatedCause(error) ?? error.message.replace(PLACE, "");
}

/** An error's words, with its place. */
export function messageOf(error: unknown): string {
  const { offset } = Object(error) as Refusal;
  const cause = causeOf(error);
  return offset === undefined ? cause : commonText.atPlace({ cause, place: `${offset + 1}` });
}

/** The words of an error in `text`. Nobody counts characters across lines, so the line is quoted. */
export function placedIn(text: string, error: unknown): string {
  const { offset } = Object(error) as Refusal;
  if (offset === undefined || !text.includes("\n")) return messageOf(error);
  const before = text.slice(0, offset).split("\n").at(-1) ?? "";
  const [after] = text.slice(offset).split("\n");
  const line = (before.slice(-MOST_QUOTED) + after.slice(0, MOST_QUOTED)).trim();
  return line ? commonText.inLine({ cause: causeOf(error), line }) : causeOf(error);
}

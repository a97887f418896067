/** The engine counts characters in the text that it was given, which a user may never have seen. */

import { commonText } from "../text/common.ts";

const PLACE = / \(at character \d+\)$/;
const MOST_QUOTED = 40;

/** An error's message without its place, for a text that the user did not write. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(PLACE, "");
}

/** The message of an error in `text`. Nobody counts characters across lines, so the line is quoted. */
export function placedIn(text: string, error: Error & { offset?: number }): string {
  const { offset, message } = error;
  if (offset === undefined || !text.includes("\n")) return message;
  const before = text.slice(0, offset).split("\n").at(-1) ?? "";
  const [after] = text.slice(offset).split("\n");
  const line = (before.slice(-MOST_QUOTED) + after.slice(0, MOST_QUOTED)).trim();
  return line ? commonText.inLine({ cause: causeOf(error), line }) : causeOf(error);
}

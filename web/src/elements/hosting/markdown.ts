/** What Markdown does to a position: a blank line cuts it, and a typographer counts no dots. */

import { sceneOf } from "../../boards/scene.ts";
import { commonText } from "../../text/common.ts";
import { WordedError } from "../../text/failure.ts";

/** A line with no word in it, a relation, or a further part. */
const LIKE_NOTATION = /^[^\p{L}]*([xo][^\p{L}]*)*$|[<>]|\bbelow\b|^[+;]/iu;

export function isNotation(text: string): boolean {
  try {
    for (const entry of text.split(/;\s*(?=\p{L})/u)) sceneOf(entry);
    return true;
  } catch {
    return false;
  }
}

/**
 * Throws if a paragraph's end has closed the figure, and the next paragraph goes on with its text.
 * The parser drops the real end tag without a trace, so the text itself is all there is to go by.
 */
export function checkUncut(figure: Element, text: string): void {
  const { nextSibling, parentElement: paragraph } = figure;
  const next = paragraph?.nextElementSibling;
  if (nextSibling || paragraph?.localName !== "p" || !next?.matches("p, h1, h2, h3, h4, h5, h6"))
    return;
  // Some Markdowns make a heading of a row that begins with covered cells.
  const hashes = "#".repeat(Number(next.localName[1] ?? 0));
  const start = next.firstChild?.nodeType === Node.TEXT_NODE ? next.firstChild.nodeValue : "";
  const [line] = (start ?? "").trim().split("\n");
  const goesOn = LIKE_NOTATION.test(line) || /[+;,]$/.test(text) || !isNotation(text);
  if (text && line && goesOn && isNotation(`${text}\n${hashes}${line}`))
    throw new WordedError(() => commonText.blankLine);
}

/** A paragraph that opens inside a figure hides its end tag, and the figure takes in all that follows. */
export function hasLostItsEnd(figure: Element): boolean {
  return !figure.nextSibling && !!figure.querySelector(":scope > p:not([slot]) ~ :not([slot])");
}

const warned = new Set<string>();

/**
 * Tells the author if no row shows how wide a board is. Readers are spared the note: it is returned,
 * to be shown, only on the author's own computer.
 */
export function ellipsisNote(text: string, { location }: Document): string | undefined {
  if (!text.includes("\u2026") || !text.split(/[+;]/).some(hasOnlyEllipses)) return;
  const note = commonText.ellipses;
  if (!warned.has(text)) console.warn(`nimlab: ${text}\n${note}`);
  warned.add(text);
  const isPreview = /^(file:|\w+:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(`${location}`);
  return isPreview ? note : undefined;
}

function hasOnlyEllipses(part: string): boolean {
  const [, grid = ""] = part.split(/cram/i);
  const rows = grid.replace(/no.?mirror.*/is, "").split(/[/\n]/);
  const filled = rows.filter((row) => /[.#xo\u2026]/i.test(row));
  return filled.length > 0 && filled.every((row) => row.includes("\u2026"));
}

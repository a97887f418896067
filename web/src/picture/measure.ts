/** The room that text takes, reckoned with no DOM, so that a layout is the same everywhere. */

import type { Role } from "./model.ts";
import { DEFAULT_SIZE, styleOf } from "./roles.ts";

/** Widths in ems, on the wide side of the common sans-serif faces. The first match counts. */
const WIDTHS: [letters: RegExp, ems: number][] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ijlI.,:;'|!\s]/, 0.31],
  [/[-frt()[\]/\\]/, 0.4],
  [/[mwMW@%\u2014\u2026\u2e80-\u{10ffff}]/u, 1],
  [/[\p{Lu}\p{Sm}#&]/u, 0.75],
];

function ems(letter: string): number {
  return WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 0.62;
}

export function textWidth(text: string, role: Role = "", size?: number): number {
  const style = styleOf(role);
  const width = [...text].reduce((sum, letter) => sum + ems(letter), 0);
  return width * (size ?? style.size ?? DEFAULT_SIZE) * ((style.weight ?? 400) > 400 ? 1.1 : 1);
}

/** Breaks text at spaces into lines of at most `width`. A longer word has a line to itself. */
export function wrapText(text: string, role: Role, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && textWidth(longer, role) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

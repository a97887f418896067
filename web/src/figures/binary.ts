/** Bouton's table: numbers in binary, one under another, with the odd columns marked. */

import { rules } from "../engine/index.ts";
import { textWidth } from "../picture/measure.ts";
import { type Picture, path, rect, type Shape, text } from "../picture/model.ts";
import { boardText } from "../text/board.ts";
import { written } from "../text/messages.ts";

export interface BinaryRow {
  /** The middle of the row, at least 28. */
  y: number;
  /** Undefined while it is not known. */
  value: number | undefined;
  name?: string;
}

/** With more digits than this the columns are too narrow for their headings. */
const MOST_HEADED = 10;

/** `all` has the values that are added, of which `rows` may show only some. The sum lies under `foot`. */
export function binaryTable(rows: BinaryRow[], all: BinaryRow["value"][], foot: number): Picture {
  const known = all.filter((value) => value !== undefined);
  const total = known.length < all.length ? undefined : known.reduce((a, b) => rules.nimSum(a, b));
  const digits = Math.max(...known, 1).toString(2).length;
  const step = digits > MOST_HEADED ? 13 : 30;
  const decimal = (value?: number): string => (value === undefined ? "?" : written(value));
  const sum = { y: foot + 17, value: total, name: boardText.xor };
  const lines = [...rows, sum];
  const widest = (words: string[], role: string): number =>
    Math.ceil(Math.max(...words.map((word) => textWidth(word, role))));
  const names =
    widest(
      lines.map(({ name = "" }) => name),
      "move",
    ) + 10;
  const left =
    names +
    widest(
      lines.map(({ value }) => decimal(value)),
      "count bold",
    ) +
    16;
  const width = left + digits * step;

  const shapes: Shape[] = lines.flatMap(({ y, value, name = "" }) => [
    text("move", { x: 0, y }, name, "start"),
    text(y === sum.y ? "count bold" : "count", { x: left - 16, y }, decimal(value), "end"),
  ]);
  for (let column = 0; column < digits; column++) {
    const place = 2 ** (digits - 1 - column);
    const x = left + (column + 0.5) * step;
    const digit = (value: number): number => Math.floor(value / place) % 2;
    if (total && digit(total)) {
      const band = { x: x - step / 2 + 1, y: 16, width: step - 2, height: foot + 16 };
      shapes.push(rect("mark odd thin", band, 5));
      if (digits <= MOST_HEADED)
        shapes.push(text("coordinate", { x, y: foot + 42 }, boardText.odd));
    }
    if (digits <= MOST_HEADED) shapes.push(text("coordinate", { x, y: 6 }, `${place}`));
    for (const { y, value } of lines) {
      if (value === undefined) continue;
      shapes.push(
        text(`digit count ${digit(value) ? "bold" : "quiet"}`, { x, y }, `${digit(value)}`),
      );
    }
  }
  if (rows.length < all.length)
    shapes.push(text("count", { x: left - 22, y: foot - 12 }, "\u2026"));
  shapes.push(path("rule-head", `M0 ${foot}h${width}`));
  return { width, height: foot + (total && digits <= MOST_HEADED ? 50 : 33), shapes };
}

/** Puts pictures together: one under another, or side by side in lines. */

import { wrapText } from "../picture/measure.ts";
import { group, type Picture, type Shape, text } from "../picture/model.ts";
import { DEFAULT_SIZE, styleOf } from "../picture/roles.ts";

export function paragraph(words: string, role: string, width: number): Picture {
  const step = Math.round(1.45 * (styleOf(role).size ?? DEFAULT_SIZE));
  const lines = wrapText(words, role, width);
  const shapes = lines.map((line, at) => text(role, { x: 0, y: (at + 0.5) * step }, line, "start"));
  return { width, height: lines.length * step, shapes };
}

/** Each is centred. */
export function stack(pictures: Picture[], gap: number): Picture {
  const width = Math.max(0, ...pictures.map((picture) => picture.width));
  let y = 0;
  const shapes = pictures.map((picture): Shape => {
    const placed = group(picture.shapes, { x: (width - picture.width) / 2, y });
    y += picture.height + gap;
    return placed;
  });
  return { width, height: Math.max(0, y - gap), shapes };
}

/** In equal columns, as many as fit in `width`. Those of a line stand on one base. */
export function shelve(pictures: Picture[], width: number, gap: number): Picture {
  const widest = Math.max(...pictures.map((picture) => picture.width)) + gap;
  const columns = Math.max(1, Math.floor(width / widest));
  const step = Math.max(widest, width / columns);
  const lines = Array.from({ length: Math.ceil(pictures.length / columns) }, (_, index) => {
    const line = pictures.slice(index * columns, (index + 1) * columns);
    const height = Math.max(...line.map((picture) => picture.height));
    const shapes = line.map((picture, at) =>
      group(picture.shapes, {
        x: (at + 0.5) * step - picture.width / 2,
        y: height - picture.height,
      }),
    );
    return { width: step * columns, height, shapes };
  });
  return stack(lines, gap);
}

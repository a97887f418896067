/** Text on pieces: badges, and lines written into a shape. */

import { textWidth } from "../picture/measure.ts";
import { type Box, type Point, rect, type Shape, text } from "../picture/model.ts";
import { centre, distance, enclose, least } from "./layout.ts";

/** Text is not made smaller than this to fit. */
export const SMALLEST = 9;

export function badgeWidth(label: string): number {
  return Math.max(16, Math.round(textWidth(label, "tag-text")) + 6);
}

/** A label in a round frame, 16 high. With no `frame`, the text stands alone. */
export function badge(at: Point, label: string, frame: string | null, ink: string): Shape[] {
  const width = badgeWidth(label);
  const box = { x: at.x - width / 2, y: at.y - 8, width, height: 16 };
  return [...(frame ? [rect(frame, box, 8)] : []), text(`tag-text ${ink}`.trim(), at, label)];
}

/**
 * Of the runs of boxes along a row that are `width` wide, or else the widest, the one nearest to
 * the middle of them all. That is inside even a bent region.
 */
export function heart(boxes: Box[], width = 0): Box {
  const middle = centre(boxes.reduce(enclose));
  const byCorner = new Map(boxes.map((box) => [`${box.x} ${box.y}`, box]));
  const next = ({ x, y, width }: Box): Box | undefined => byCorner.get(`${x + width} ${y}`);
  const runs = boxes.map((box) => {
    let run = box;
    for (let more = next(run); more && run.width < width; more = next(run))
      run = enclose(run, more);
    return run;
  });
  const score = (run: Box): number =>
    1e4 * Math.max(0, width - run.width) + distance(centre(run), middle);
  return least(runs, score) as Box;
}

/** The largest size up to `most` at which a line fits into `width`. */
export function sizeToFit(line: string, width: number, most: number): number {
  return Math.min(most, Math.floor(width / textWidth(line, "label", 1)));
}

/** Lines one under another about a point, each with its size. */
export function stack(at: Point, lines: string[], sizes: number[], role: string): Shape[] {
  let top = at.y - sizes.reduce((sum, size) => sum + size + 2, 0) / 2;
  return lines.map((line, index) => {
    const size = sizes[index];
    top += size + 2;
    return { ...text(role, { x: at.x, y: top - size / 2 - 1 }, line), size };
  });
}

/** One outline round boxes that touch. */

import type { Box, Point } from "../picture/model.ts";
import { distance } from "./layout.ts";

type Side = [from: Point, to: Point];

const key = ({ x, y }: Point): string => `${x} ${y}`;

function heading([from, to]: Side): Point {
  return { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
}

/** Positive for a turn to the right, which on a clockwise outline is an outer corner. */
function turn(before: Point, after: Point): number {
  return before.x * after.y - before.y * after.x;
}

/** The sides that no two boxes share, clockwise, by the corner at which they begin. */
function border(boxes: Box[]): Map<string, Side[]> {
  const sides = new Map<string, Side>();
  for (const { x, y, width, height } of new Set(boxes)) {
    const [right, bottom] = [x + width, y + height];
    const corners = [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ];
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % 4];
      if (!sides.delete(`${key(to)},${key(from)}`))
        sides.set(`${key(from)},${key(to)}`, [from, to]);
    });
  }
  const starts = new Map<string, Side[]>();
  for (const side of sides.values())
    starts.set(key(side[0]), [...(starts.get(key(side[0])) ?? []), side]);
  return starts;
}

/** Takes one closed loop out of `starts`, and gives its corners, moved inwards by `inset`. */
function takeLoop(starts: Map<string, Side[]>, first: Side, inset: number): Point[] {
  const corners: Point[] = [];
  let side = first;
  do {
    const before = heading(side);
    const onward = starts.get(key(side[1])) as Side[];
    // Where two boxes meet only at a corner, turning right keeps their outlines apart.
    onward.sort((a, b) => turn(before, heading(a)) - turn(before, heading(b)));
    side = onward.pop() as Side;
    const [{ x, y }, after] = [side[0], heading(side)];
    if (turn(before, after))
      corners.push({ x: x - inset * (before.y + after.y), y: y + inset * (before.x + after.x) });
  } while (side !== first);
  return corners;
}

function rounded(corners: Point[], radius: number): string {
  const steps = corners.map((corner, index) => {
    const [last, next] = [corners.at(index - 1) as Point, corners[(index + 1) % corners.length]];
    const [before, after] = [heading([last, corner]), heading([corner, next])];
    const r = Math.min(radius, distance(last, corner) / 2, distance(corner, next) / 2);
    const arc = `a${r} ${r} 0 0 ${turn(before, after) > 0 ? 1 : 0} ${r * (before.x + after.x)} ${r * (before.y + after.y)}`;
    return `${corner.x - r * before.x} ${corner.y - r * before.y}${r ? arc : ""}`;
  });
  return `M${steps.join("L")}z`;
}

/** Path data round boxes that do not overlap. Those that share a whole side are joined. */
export function outlineOf(boxes: Box[], inset: number, radius: number): string {
  const starts = border(boxes);
  let path = "";
  for (const sides of starts.values()) {
    while (sides.length) path += rounded(takeLoop(starts, sides[0], inset), radius);
  }
  return path;
}

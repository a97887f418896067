/** Turns a pointer or a key into a place on the board and the move that would be made there. */

import { centre, type Layout, type Point } from "../../boards/layout.ts";
import { MOST_MATCHES } from "../../boards/nim.ts";
import { moveAt, type Scene, type Spot } from "../../boards/scene.ts";

export interface Aim {
  spot: Spot;
  /** In Cram, the side of the spot on which the domino's other half would lie. */
  towards: Point;
  move?: string;
}

/** Clockwise from the right. */
const SIDES: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const ARROWS: Record<string, Point | undefined> = {
  ArrowRight: SIDES[0],
  ArrowDown: SIDES[1],
  ArrowLeft: SIDES[2],
  ArrowUp: SIDES[3],
};

/** Whether the spot is on a heap too large to point into, which takes a typed amount. */
export function isBundle(scene: Scene, spot: Spot): boolean {
  const part = scene.parts[spot.part];
  return part.game === "nim" && part.heaps[spot.row] > MOST_MATCHES;
}

/** Takes the first of `sides` that gives a legal move. */
function aimAt(scene: Scene, spot: Spot, sides: Point[]): Aim {
  if (!isBundle(scene, spot)) {
    for (const towards of sides) {
      const move = moveAt(scene.position, spot, towards);
      if (move !== undefined) return { spot, towards, move };
    }
  }
  return { spot, towards: sides[0] };
}

/** A domino leans towards the edge of the cell that the pointer is nearest to. */
export function aimAtPoint(scene: Scene, part: number, layout: Layout, point: Point): Aim | null {
  const place = layout.placeAt(point);
  const box = place && layout.box(place);
  if (!place || !box) return null;
  const middle = centre(box);
  // In the very middle a level domino wins, so that rounding does not decide.
  const lean = ({ x, y }: Point): number =>
    x * (point.x - middle.x + 1) + y * (point.y - middle.y) + 2 * Math.abs(x);
  const sides = [...SIDES].sort((a, b) => lean(b) - lean(a));
  return aimAt(scene, { ...place, part }, sides);
}

/** Aims at a spot with the domino lying as it did, or turned clockwise by `turns` quarters. */
export function aimAtSpot(scene: Scene, spot: Spot, towards = SIDES[0], turns = 0): Aim {
  const first = SIDES.indexOf(towards) + turns;
  const sides = SIDES.map((_, index) => SIDES[(first + index) % 4]);
  return aimAt(scene, spot, sides);
}

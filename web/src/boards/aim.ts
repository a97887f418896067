/** Finds the piece under a pointer or next to a cursor, and which of its offers is meant. */

import type { Point } from "../picture/model.ts";
import type { Drawing, Piece } from "./drawing.ts";
import { centre, distance, least } from "./layout.ts";
import type { Offer } from "./scene.ts";

/** A finger may miss a piece that stands apart by this much. */
const SLACK = 10;

/** Within this far of a cell's middle, a pointer has chosen none of its sides. Badges lie beyond. */
const MIDDLE = 11;

export function pieceAt({ pieces, columns }: Drawing, point: Point): Piece | undefined {
  return least(pieces, ({ area }) => {
    const middle = centre(area);
    const outside = Math.max(
      Math.abs(point.x - middle.x) - area.width / 2,
      Math.abs(point.y - middle.y) - area.height / 2,
      0,
    );
    return outside > (columns.total ? 0 : SLACK)
      ? Infinity
      : 1e4 * outside + distance(middle, point);
  });
}

/**
 * The offer on the side that the point is nearest to. What is drawn across the piece, be it the
 * move `shown` or one that is barred, has all its middle: that is what the reader is pointing at.
 */
export function offerAt(offers: Offer[], piece: Piece, point: Point, shown?: string | null): Offer {
  const middle = centre(piece.area);
  return least(offers, ({ side, kind, move }) => {
    const lean = side.x * (point.x - middle.x) + side.y * (point.y - middle.y);
    if (move !== null && move === shown) return -Math.max(lean, MIDDLE) - 0.1;
    if (kind === "refusal") return -Math.max(lean, MIDDLE);
    // An offer with no side is the piece itself, and leaves the others only its edges.
    if (!side.x && !side.y) return 2 - MIDDLE;
    // In the very middle the right side wins, so that rounding does not decide.
    return -lean - (Math.abs(lean) < 4 ? side.x + 2 * Math.abs(side.x) : 0);
  }) as Offer;
}

/** The piece one step away on the screen, or with no step the nearest. */
export function pieceFrom(pieces: Piece[], from: Point, step: Point): Piece | undefined {
  return least(pieces, ({ area }) => {
    const { x, y } = centre(area);
    const [across, down] = [x - from.x, y - from.y];
    if (!step.x && !step.y) return Math.hypot(across, down);
    if (across * step.x + down * step.y <= 0 || (step.x && down)) return Infinity;
    // The nearest level comes first, so that every piece can be reached.
    return Math.abs(down) * 1e4 + Math.abs(across);
  });
}

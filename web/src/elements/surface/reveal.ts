import type { LegalMove } from "../../api/types.ts";
import { type Drawing, piecesAt } from "../../boards/drawing.ts";
import { footprints, type Scene } from "../../boards/scene.ts";
import { rules } from "../../engine/index.ts";

/** With more moves than this, some are in view wherever the board is scrolled. */
const FEW_MOVES = 8;
/** A narrower drawing fits any phone, and is spared the cost of measuring it. */
const WIDE = 480;

/** Scrolls a long board to its few moves, which in a row of matches are all at the far end. */
export function revealMoves(scene: Scene, drawing: Drawing, scroller: Element): void {
  if (scene.parts.length > 1 || scene.moveCount > FEW_MOVES || drawing.width < WIDE) return;
  const moves = (rules.legalMoves(scene.position) as LegalMove[]).map(({ move }) => move);
  const pieces = piecesAt(drawing, footprints(scene.position, moves).flat());
  const end = Math.max(0, ...pieces.map(({ area }) => area.x + area.width));
  scroller.scrollLeft = (end / drawing.width) * scroller.scrollWidth - scroller.clientWidth;
}

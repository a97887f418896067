/** Moves and places in words. */

import { rules } from "../engine/index.ts";
import { boardText } from "../text/board.ts";
import "../text/games/index.ts";
import { say } from "../text/messages.ts";
import type { BoardOptions } from "./layout.ts";
import { footprints, type Message, type Scene, type Spot } from "./scene.ts";

export function inWords({ key, values }: Message): string {
  return say(key, Object.fromEntries(values));
}

/** An order with no full stop, such as "Take 2 matches from heap 1". */
export function describeMove(scene: Scene, move: string, { look }: BoardOptions = {}): string {
  const [[first]] = footprints(scene.position, [move]);
  if (!first) return move;
  const order = inWords(rules.describeMove(scene.position, move, look ?? ""));
  return scene.parts.length > 1 ? boardText.inPart({ part: first.part + 1, order }) : order;
}

export function describeSpot(scene: Scene, { part, row, column }: Spot): string {
  return inWords(rules.describePiece(scene.parts[part].position, row, column));
}

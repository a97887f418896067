/** The line under a board. */

import { describeMove, describeSpot, inWords } from "../../boards/describe.ts";
import type { BoardOptions } from "../../boards/layout.ts";
import type { Gestures } from "../../state/gestures.ts";
import { boardText } from "../../text/board.ts";
import { say } from "../../text/messages.ts";

function aboutMove({ scene, device }: Gestures, move: string, options: BoardOptions): string {
  const order = describeMove(scene, move, options);
  const proved = options.marks?.find((mark) => mark.move === move && "proved" in mark)?.proved;
  const sentence =
    typeof proved === "number"
      ? boardText.losingTo({ order, value: proved })
      : boardText[proved ?? "aimed"]({ order });
  return device === "touch" ? `${sentence} ${boardText.tapAgain}` : sentence;
}

/** What the aim would do, or why a gesture did nothing. Empty if there is nothing to say. */
export function hintOf(gestures: Gestures, options: BoardOptions): string {
  const { scene, aim, move, picked, refusal, mode, device } = gestures;
  if (refusal) return inWords(refusal);
  if (move !== null) return aboutMove(gestures, move, options);
  // A barred move is explained on sight, and any other refusal once it is tried or keyed to.
  const isRefused = aim?.offer.kind === "refusal" && (device === "keys" || aim.offer.spots.length);
  const message = mode === "play" && (isRefused ? aim.offer.message : picked?.offer.message);
  if (message) return inWords(message);
  return aim && device === "keys" ? describeSpot(scene, aim.piece.spot) : "";
}

export function keysOf({ mode, drawings }: Gestures, part: number): string {
  return mode === "pick" ? boardText.pickKeys : say(drawings[part].keys ?? "board.keys");
}

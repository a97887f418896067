import type { Analysis } from "../api/types.ts";
import { gameText } from "../text/game.ts";
import type { Mark } from "./layout.ts";
import { firstBundle } from "./nim.ts";
import type { Scene } from "./scene.ts";

/** With more moves than this, their values would cost more to list than they could tell. */
const MOST_LABELS = 2500;

export function canLabelMoves(scene: Scene): boolean {
  const hasBundle = scene.parts.some((part) => firstBundle(part) >= 0);
  return scene.moveCount <= MOST_LABELS && !hasBundle;
}

/** A badge for each move of which something is proved: its value, or "+" if only known not to be 0. */
export function moveValues(analysis: Analysis | null): Mark[] {
  return (analysis?.moves ?? []).flatMap(({ move, outcome, grundy }): Mark[] => {
    if (outcome === null) return [];
    const wins = outcome === "P";
    return [
      {
        move,
        label: String(grundy ?? (wins ? 0 : "+")),
        tone: wins ? "win" : undefined,
        remark:
          grundy === null
            ? gameText[wins ? "wins" : "loses"]
            : gameText[wins ? "winsAt" : "losesAt"]({ value: `${grundy}` }),
      },
    ];
  });
}

import type { Analysis } from "../api/types.ts";
import type { Mark } from "./layout.ts";
import type { Scene } from "./scene.ts";

/** With more moves than this, their values would cost more to list than they could tell. */
const MOST_LABELS = 2500;

export function canLabelMoves(scene: Scene): boolean {
  return scene.moveCount <= MOST_LABELS && scene.parts.every(({ badges }) => badges !== "none");
}

/** A badge for each move of which something is proved: its value, or "+" if only known not to be 0. */
export function moveValues(analysis: Analysis | null): Mark[] {
  return (analysis?.moves ?? []).flatMap(({ move, outcome, grundy }): Mark[] => {
    if (outcome === null) return [];
    const wins = outcome === "P";
    const label = String(grundy ?? (wins ? 0 : "+"));
    const proved = wins ? "winning" : grundy === null ? "losing" : grundy;
    return [{ move, label, tone: wins ? "win" : undefined, proved }];
  });
}

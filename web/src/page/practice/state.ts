/** Practice's part of a link: the kind, level and number of a puzzle, as in `move-2-17`. */

import type { Kind } from "../../elements/puzzle.ts";
import { practiceText } from "../../text/lab.ts";
import type { Deal } from "./deal.ts";

/** What cannot be read falls back to the first puzzle, and `whole` is then false. */
export function readPracticeState(state: string): Deal & { whole: boolean } {
  const [name, level, seed] = state.split("-");
  const deal = {
    kind: Object.hasOwn(practiceText.kind, name) ? (name as Kind) : "move",
    level: /^[123]$/.test(level) ? Number(level) : 1,
    seed: /^\d{1,9}$/.test(seed) ? Number(seed) : 1,
  };
  return { ...deal, whole: !state || writePracticeState(deal) === state };
}

export function writePracticeState({ kind, level, seed }: Deal): string {
  return `${kind}-${level}-${seed}`;
}

/** Practice's part of a link: the kind, level, number and perhaps game of a puzzle, as in `move-2-17`. */

import { rules } from "../../engine/index.ts";
import { type Deal, KINDS } from "../../state/exercise/setting.ts";
import { homeworkPage } from "../homework/pages.ts";

export const LAST_NUMBER = 999_999_999;

/** What cannot be read falls back to the first puzzle, and `whole` is then false. */
export function readPracticeState(state: string): Deal & { whole: boolean } {
  const kind = KINDS.find((name) => `${state}-`.startsWith(`${name}-`));
  const [, level, seed, ...rest] = state.slice(kind?.length).split("-");
  const game = rules.decks().find(([name]) => name === rest.join("-"))?.[0];
  const deal = {
    kind: kind ?? "move",
    level: /^[123]$/.test(level) ? Number(level) : 1,
    seed: /^\d{1,9}$/.test(seed) ? Number(seed) : 1,
    game,
  };
  return { ...deal, whole: !state || !!homeworkPage(state) || writePracticeState(deal) === state };
}

export function writePracticeState({ kind, level, seed, game }: Deal): string {
  return `${kind}-${level}-${seed}${game && kind !== "rebuild" ? `-${game}` : ""}`;
}

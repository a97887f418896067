/** The computer's ways of playing. */

import type { BestMove } from "../api/types.ts";
import { adviceOn } from "../boards/reasons.ts";
import type { Scene } from "../boards/scene.ts";
import type { Search } from "../engine/analysis.ts";
import { type Priority, rules, startJob } from "../engine/index.ts";
import { gameText } from "../text/game.ts";
import type { Phrase } from "../text/messages.ts";
import { STRATEGIES, strategyWords } from "../text/strategy.ts";

/** A move, and what the opponent has to say about it. */
export interface Reply {
  move: string;
  remarks: Phrase[];
}

/** How long each level thinks at most. It is time on the clock, since that is what a player waits. */
const THINKING_MS = { easy: 500, medium: 1500, perfect: 5000 };
type Level = keyof typeof THINKING_MS;

const isLevel = (name: string): name is Level => Object.hasOwn(THINKING_MS, name);

/** Every value of the `opponent` attribute. */
export function opponentNames(): string[] {
  return ["friend", ...Object.keys(THINKING_MS), ...STRATEGIES];
}

export function opponentLabel(name: string): string {
  if (name === "friend" || isLevel(name)) return gameText[name];
  return strategyWords(name, "opponent");
}

/** The opponents that suit a game. A strategy does only if it applies to the start. */
export function opponentsFor(start: string): string[] {
  const strategies = adviceOn(start).map(({ strategy }) => strategy);
  return ["friend", ...Object.keys(THINKING_MS), ...strategies];
}

function search(level: Level, position: string, priority: Priority): Search<Reply> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const options = { priority, timeLimitMs: THINKING_MS[level] };
  const job = startJob<BestMove | null>(["opponentJob", position, level, seed], options);
  const result = job.result.then(({ status, value }): Reply => {
    const { move, proved, outcome } = value ?? (rules.guessMove(position) as BestMove);
    // The weaker levels choose by chance on purpose, which is no failure to prove.
    const guessed = !proved && outcome !== "P" && (level === "perfect" || status !== "done");
    return { move, remarks: guessed ? [() => gameText.guessed] : [] };
  });
  return { ...job, result };
}

/** Needs a move to be left. Where its strategy does not win, an opponent says so and searches. */
export function think(opponent: string, { position }: Scene, priority: Priority): Search<Reply> {
  if (isLevel(opponent)) return search(opponent, position, priority);
  const advice = adviceOn(position).find(({ strategy }) => strategy === opponent);
  if (advice?.move) {
    const remark = (): string => strategyWords(opponent, advice.opening ? "opening" : "answer");
    const result = Promise.resolve({ move: advice.move, remarks: [remark] });
    return { result, stop() {}, cancel() {}, touch() {} };
  }
  const job = search("perfect", position, priority);
  const result = job.result.then(({ move, remarks }) => ({
    move,
    remarks: [() => gameText.noStrategy, ...remarks],
  }));
  return { ...job, result };
}

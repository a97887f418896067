/** Marks an answer from its text alone, for the reader now and for a teacher later. */

import { describeMove } from "../../boards/describe.ts";
import { type Scene, splitMoves } from "../../boards/scene.ts";
import { startAnalysis } from "../../engine/analysis.ts";
import { rules } from "../../engine/index.ts";
import type { Reconstruction } from "../../generated/bindings.js";
import { playerName } from "../../text/common.ts";
import { puzzleText as text } from "../../text/puzzle.ts";
import type { Inquiry } from "../inquiry.ts";
import {
  after,
  clause,
  focusOn,
  outcomeOf,
  provedWin,
  type Reason,
  type Remark,
  refutation,
  standing,
  together,
  winningMoves,
} from "./reasons.ts";
import { type Kind, MOST_MOVES } from "./setting.ts";
import type { Answer, Task } from "./task.ts";

export interface Verdict extends Reason {
  correct: boolean;
  /** For "move": the computer's winning answer. */
  reply?: string;
  /** For "which", the position that the reason is about; for "rebuild", the cells at fault. */
  places?: number[];
}

type Judge = (inquiry: Inquiry, task: Task, answer: Answer) => Promise<Verdict>;

export const PLAYERS = ["red", "blue"];
/** Well under the computer's own thinking time, so that a slip found here is one that it saw too. */
const SLIP_BUDGET_MS = 500;

const right = (why: Remark): Verdict => ({ correct: true, why });
const wrong = (...parts: Parameters<typeof together>): Verdict => ({
  correct: false,
  ...together(...parts),
});
const UNREADABLE = wrong(() => text.unreadable);

const move: Judge = async (inquiry, { scenes: [scene] }, { answer }) => {
  if (!answer) {
    const isLost = (await outcomeOf(inquiry, scene)) === "P";
    return isLost ? right(() => text.noneWins) : wrong(() => text.someWins);
  }
  const next = after(scene, answer);
  if ((await outcomeOf(inquiry, next)) === "P")
    return right(() => (next.winner ? text.won : text.moveWins));
  const reply = await provedWin(inquiry, next);
  if (!reply) return wrong((await refutation(inquiry, scene, answer)).why);
  const why: Remark = (style) => text.refuted({ move: clause(next, reply, style) });
  return { ...wrong(why, !after(next, reply).winner && (() => text.playOn)), reply };
};

const allMoves: Judge = async (inquiry, { scenes: [scene] }, { answer }) => {
  const names = splitMoves(answer).map((name) => after(scene, name).moves[scene.moves.length]);
  const winning = await winningMoves(inquiry, scene);
  const losing = names.find((name) => !winning.includes(name));
  if (losing) return wrong(await refutation(inquiry, scene, losing));
  const count = winning.filter((name) => !names.includes(name)).length;
  if (count) return wrong(() => (names.length ? text.missing({ count }) : text.someWins));
  return right(() => (winning.length ? text.allFound({ count: winning.length }) : text.noneWins));
};

export function ticksOf({ scenes }: Task, answer: string): boolean[] {
  const numbers = answer.split(" ");
  return scenes.map((_, index) => numbers.includes(`${index + 1}`));
}

/** The indexes of the positions that are ticked and N, or not ticked and P. */
export async function misplaced(inquiry: Inquiry, task: Task, answer: string): Promise<number[]> {
  const found: number[] = [];
  for (const [index, isTicked] of ticksOf(task, answer).entries())
    if (isTicked !== ((await outcomeOf(inquiry, task.scenes[index])) === "P")) found.push(index);
  return found;
}

const which: Judge = async (inquiry, task, { answer }) => {
  if (!/^[\d ]*$/.test(answer)) return UNREADABLE;
  const { length: count, 0: first } = await misplaced(inquiry, task, answer);
  if (!count) return right(() => (answer ? text.sorted : text.noneLost));
  const reason = await standing(inquiry, task.scenes[first], first + 1);
  return { ...wrong(() => text.misplaced({ count }), reason), places: [first] };
};

const nimber: Judge = async (inquiry, { scenes: [scene] }, { answer }) => {
  if (!/^\d+$/.test(answer)) return UNREADABLE;
  const value = Number(answer);
  const grundy = (await inquiry.analysis(scene.position)).grundy as number;
  if (value === grundy) return right(() => text.isMex({ value }));
  const { moves } = await inquiry.analysis(scene.position, {
    moves: scene.moveCount <= MOST_MOVES,
  });
  const move = moves?.find((option) => option.grundy === value)?.move;
  if (!move) return wrong(() => (value < grundy ? text.tooLow : text.tooHigh)({ value }));
  const why: Remark = (style) => text.reachable({ value, move: describeMove(scene, move, style) });
  return wrong({ why, marks: focusOn(move) });
};

/** The first of the reader's moves, by its index, after which the computer is proved to win. */
async function firstSlip(
  inquiry: Inquiry,
  opening: Scene,
  moves: string[],
  first: number,
): Promise<number | undefined> {
  let slip: number | undefined;
  // From the end, where proofs are cheap. Index -1 is the choice to let the computer start.
  for (let index = moves.length - 1; index >= -1; index--) {
    if ((index + first) % 2) continue;
    const { position } = after(opening, ...moves.slice(0, index + 1));
    const { outcome } = await inquiry.run(
      (job) => startAnalysis(position, { ...job, outcomeOnly: true }),
      SLIP_BUDGET_MS,
    );
    if (!outcome) break;
    if (outcome === "N") slip = index;
  }
  return slip;
}

/** A won game counts only if the computer missed no win in it, since a file can be edited. */
const win: Judge = async (inquiry, { scenes: [opening] }, { answer, first }) => {
  const moves = splitMoves(answer);
  const { winner } = after(opening, ...moves);
  const hasWon = winner === (first ? 3 - opening.turn : opening.turn);
  const slip = await firstSlip(inquiry, opening, moves, first ? 1 : 0);
  const ending = (): string => (winner ? text.lost : text.gaveUp);
  if (slip === undefined) return hasWon ? right(() => text.won) : wrong(ending);
  if (slip < 0 || (!slip && !(await provedWin(inquiry, opening))))
    return wrong(!hasWon && ending, () => text.badStart);
  const before = after(opening, ...moves.slice(0, slip));
  return wrong(!hasWon && ending, (style) =>
    text.slip({ number: slip + 1, move: describeMove(before, moves[slip], style) }),
  );
};

export function shortestGame(inquiry: Inquiry, { position }: Scene): Promise<string[]> {
  return inquiry.result(["shortestJob", position]);
}

const shortest: Judge = async (inquiry, { scenes: [opening] }, { answer }) => {
  const moves = splitMoves(answer);
  if (!after(opening, ...moves).winner) return UNREADABLE;
  const best = (await shortestGame(inquiry, opening)).length;
  let before = opening;
  for (const [index, move] of moves.length > best ? moves.entries() : []) {
    const next = after(before, move);
    if (index + 1 + (await shortestGame(inquiry, next)).length > best) {
      return wrong(
        () => text.long({ count: moves.length }),
        (style) => text.detour({ number: index + 1, move: describeMove(before, move, style) }),
      );
    }
    before = next;
  }
  return right(() => text.shortest({ count: best }));
};

/** The player who wins a rebuilt game. */
export async function winnerOf(inquiry: Inquiry, { layout, scenes }: Task): Promise<number> {
  const { player } = layout as Reconstruction;
  return (await outcomeOf(inquiry, scenes[0])) === "N" ? player : 3 - player;
}

const rebuild: Judge = async (inquiry, task, { answer }) => {
  const { solution, player } = task.layout as Reconstruction;
  const [grid, turn, named] = answer.split(" ");
  if (grid !== solution) {
    if (grid.replace(/[rb]/g, ".") !== solution.replace(/[rb]/g, ".")) return UNREADABLE;
    // The solution is unique, so another layout breaks a rule or has changed a clue.
    const breach = rules.breachIn(grid);
    if (!breach) return UNREADABLE;
    return {
      ...wrong(() => text[breach.rule]),
      places: breach.rule === "turns" ? [] : breach.cells,
    };
  }
  if (turn !== PLAYERS[player - 1]) return wrong(() => text.wrongTurn);
  const winner = await winnerOf(inquiry, task);
  if (named !== PLAYERS[winner - 1]) return wrong(() => text.wrongWinner);
  return right(() => text.ending({ player: playerName(player), winner: playerName(winner) }));
};

const JUDGES: Record<Kind, Judge> = {
  move,
  "all-moves": allMoves,
  which,
  nimber,
  win,
  shortest,
  rebuild,
};

/** An answer with a move that is not legal is wrong. */
export async function judge(inquiry: Inquiry, task: Task, answer: Answer): Promise<Verdict> {
  try {
    return await JUDGES[task.kind](inquiry, task, answer);
  } catch (error) {
    if ((error as Error).name === "NotationError") return UNREADABLE;
    throw error;
  }
}

/** Whether the answer was one at all, right or wrong. */
export function fitsTask(verdict: Verdict): boolean {
  return verdict !== UNREADABLE;
}

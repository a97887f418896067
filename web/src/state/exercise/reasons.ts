/** What verdicts and hints say about single moves. All of it is proved by the solver. */

import type { AnalysedMove, Outcome } from "../../api/types.ts";
import { describeMove } from "../../boards/describe.ts";
import type { BoardOptions, Mark } from "../../boards/layout.ts";
import { type Scene, sceneOf } from "../../boards/scene.ts";
import { puzzleText as text } from "../../text/puzzle.ts";
import type { Inquiry } from "../inquiry.ts";

/** Sentences, made when they are shown: they name moves as the board is drawn at that moment. */
export type Remark = (style: BoardOptions) => string;

/** A remark, with what it points at on the board. */
export interface Reason {
  why: Remark;
  marks?: Mark[];
}

export function after(scene: Scene, ...moves: string[]): Scene {
  return sceneOf(scene.start, [...scene.moves, ...moves]);
}

export function focusOn(move: string): Mark[] {
  return [{ move, tone: "focus" }];
}

/** Sentences in a row, with the marks of the last that has any. */
export function together(...parts: (Reason | Remark | undefined | false)[]): Reason {
  const reasons = parts.flatMap((part) =>
    typeof part === "function" ? { why: part } : part || [],
  );
  return {
    why: (style) => reasons.map(({ why }) => why(style)).join(" "),
    marks: reasons.findLast((reason: Reason) => reason.marks)?.marks,
  };
}

/** A move in words, to follow a colon. */
export function clause(scene: Scene, move: string, style: BoardOptions): string {
  return describeMove(scene, move, style).replace(/^./, (first) => first.toLowerCase());
}

export async function outcomeOf(inquiry: Inquiry, { position }: Scene): Promise<Outcome> {
  return (await inquiry.analysis(position, { outcomeOnly: true })).outcome;
}

export async function optionsOf(inquiry: Inquiry, position: string): Promise<AnalysedMove[]> {
  return (await inquiry.analysis(position, { outcomeOnly: true, moves: true })).moves ?? [];
}

export async function winningMoves(inquiry: Inquiry, { position }: Scene): Promise<string[]> {
  const options = await optionsOf(inquiry, position);
  return options.filter(({ outcome }) => outcome === "P").map(({ move }) => move);
}

export async function provedWin(
  inquiry: Inquiry,
  { position }: Scene,
): Promise<string | undefined> {
  const best = await inquiry.bestMove(position);
  return best?.proved ? best.move : undefined;
}

/** Why a move that is known to lose does so. */
export async function refutation(inquiry: Inquiry, scene: Scene, losing: string): Promise<Reason> {
  const next = after(scene, losing);
  const reply = await provedWin(inquiry, next);
  const why: Remark = (style) => {
    const move = describeMove(scene, losing, style);
    if (reply) return text.answered({ move, reply: describeMove(next, reply, style) });
    return next.winner ? text.endsAndLoses({ move }) : text.loses({ move });
  };
  return { why, marks: focusOn(losing) };
}

/** For a position that is known to be P: its most stubborn move, and the answer to that. */
export async function example(inquiry: Inquiry, scene: Scene): Promise<Reason | undefined> {
  const best = await inquiry.bestMove(scene.position);
  return best ? refutation(inquiry, scene, best.move) : undefined;
}

/** Why one of several positions is P or N. `number` counts from 1. */
export async function standing(inquiry: Inquiry, scene: Scene, number: number): Promise<Reason> {
  if ((await outcomeOf(inquiry, scene)) === "P") {
    const claim = (): string => (scene.moveCount ? text.mustLose : text.noMove)({ number });
    return together(claim, await example(inquiry, scene));
  }
  const move = await provedWin(inquiry, scene);
  if (!move) return { why: () => text.isWon({ number }) };
  return {
    why: (style) => text.canWin({ number, move: clause(scene, move, style) }),
    marks: focusOn(move),
  };
}

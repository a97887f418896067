/** The hints towards a winning move. Each names a method, or gives a proved example of one. */

import { describeMove } from "../../boards/describe.ts";
import { footprints, type Scene } from "../../boards/scene.ts";
import { gameWords } from "../../text/games/index.ts";
import { puzzleText as text } from "../../text/puzzle.ts";
import type { Inquiry } from "../inquiry.ts";
import {
  after,
  example,
  focusOn,
  optionsOf,
  provedWin,
  type Reason,
  type Remark,
  refutation,
  together,
} from "./reasons.ts";
import { MOST_MOVES } from "./setting.ts";

/** More parts than this would make no readable sentence. */
const MOST_PARTS = 8;

function addsUp({ parts, misere }: Scene): boolean {
  return !misere && parts.length > 1 && parts.length <= MOST_PARTS;
}

async function nimbersOf(inquiry: Inquiry, { parts }: Scene): Promise<number[]> {
  const values: number[] = [];
  for (const { position } of parts)
    values.push((await inquiry.analysis(position)).grundy as number);
  return values;
}

export function advice({ parts: [{ game }, another], misere, noMirror }: Scene): Reason {
  if (another) return { why: () => (misere ? text.anyAdvice : text.sumAdvice) };
  const key = misere ? "misereAdvice" : "advice";
  return { why: () => (!noMirror && gameWords(game, key)) || text.anyAdvice };
}

/** Narrows the search, and names no winning move. */
export async function narrowing(inquiry: Inquiry, scene: Scene): Promise<Reason> {
  if (addsUp(scene)) {
    const values = await nimbersOf(inquiry, scene);
    return { why: () => text.partNimbers({ values }) };
  }
  if (scene.moveCount > MOST_MOVES) return { why: () => text.smaller };
  const options = await optionsOf(inquiry, scene.position);
  const losing = options.filter(({ outcome }) => outcome === "N");
  const count = options.length - losing.length;
  return together(
    count > 0 && (() => text.winningMoves({ count })),
    losing.length > 0 && (() => text.ruleOut),
    losing.length > 0 && (await refutation(inquiry, scene, losing[losing.length >> 1].move)),
  );
}

async function whyItWins(inquiry: Inquiry, scene: Scene, move: string): Promise<Remark> {
  const next = after(scene, move);
  if (next.winner) return () => text.thenOver;
  if (!addsUp(scene)) return together(() => text.thenAnswers, await example(inquiry, next)).why;
  const [[{ part }]] = footprints(scene.position, [move]);
  const from = (await nimbersOf(inquiry, scene))[part];
  const to = (await nimbersOf(inquiry, next))[part];
  return () => text.restores({ part: part + 1, from, to });
}

/** For a position that is known to be N: a winning move, and why it wins. */
export async function solution(inquiry: Inquiry, scene: Scene): Promise<Reason> {
  const move = await provedWin(inquiry, scene);
  if (!move) return { why: () => text.someWins };
  const why: Remark = (style) => text.tryThis({ move: describeMove(scene, move, style) });
  return together({ why, marks: focusOn(move) }, await whyItWins(inquiry, scene, move));
}

/**
 * Deals exercises from the first four games: random positions, of which the solver picks those
 * worth setting. Links name them by number, so no roll here may ever change.
 */

import type { LegalMove } from "../../api/types.ts";
import { rules } from "../../engine/index.ts";
import type { Inquiry } from "../inquiry.ts";
import { Dice } from "./dice.ts";
import { optionsOf } from "./reasons.ts";
import type { Deal, Kind } from "./setting.ts";

/** Keeps the kinds apart, or solving one would give away the same number of another. */
const STREAMS: Record<Kind, number> = {
  move: 0,
  which: 1,
  nimber: 2,
  win: 3,
  shortest: 4,
  rebuild: 5,
  "all-moves": 6,
};

type Maker = (dice: Dice, level: number) => string;

function afterMove(dice: Dice, position: string): string {
  return dice.pick(rules.legalMoves(position) as LegalMove[]).position;
}

/** Makes random moves until at most `choices` are left. */
export function playedDown(dice: Dice, start: string, choices: number): string {
  return rules.moveCount(start) <= choices
    ? start
    : playedDown(dice, afterMove(dice, start), choices);
}

const nim: Maker = (dice, level) => {
  const heaps = Array.from({ length: dice.roll(level + 1, level + 2) }, () =>
    dice.roll(1, 4 * level + 1),
  );
  return `nim ${heaps}`;
};

const misereNim: Maker = (dice, level) => `misere ${nim(dice, level - 1)},1`;

const chomp: Maker = (dice, level) => {
  const rows = [dice.roll(level + 2, level + 4)];
  while (rows.length <= level) rows.push(Math.max(2, rows[rows.length - 1] - dice.roll(0, 2)));
  return `chomp ${rows}`;
};

const cram: Maker = (dice, level) =>
  playedDown(dice, `cram ${["4x4", "5x5", "6x6"][level - 1]}`, 2 + 5 * level);

const poset: Maker = (dice, level) => {
  const names = [..."abcdefgh"].slice(0, 2 + 2 * level);
  const relations = names
    .slice(2)
    .flatMap((upper, index) =>
      Array.from({ length: dice.roll(1, 2) }, () => `${names[dice.roll(0, index + 1)]}<${upper}`),
    );
  return `poset ${[...names, ...relations]}`;
};

const sum: Maker = (dice) => `nim ${dice.roll(2, 6)} + ${dice.pick([chomp, cram])(dice, 1)}`;

/** The games of each level. */
const MAKERS: Maker[][] = [
  [nim, chomp, cram],
  [nim, misereNim, chomp, cram, cram, poset],
  [nim, misereNim, chomp, cram, cram, poset, sum],
];

/** Guessing should mostly fail, and only a beginner is promised that there is a winning move. */
export async function isWorthSetting(
  inquiry: Inquiry,
  { kind, level }: Deal,
  position: string,
): Promise<boolean> {
  const moves = await optionsOf(inquiry, position);
  const winning = moves.filter(({ outcome }) => outcome === "P").length;
  const share = kind === "all-moves" ? 2 : 3;
  const isFair = share * winning <= moves.length && (winning > 0 || level > 1);
  return (isFair || kind === "nimber") && moves.length >= 2 + level;
}

/** One game is chosen first, so that those whose positions are often turned down still appear. */
async function single(inquiry: Inquiry, deal: Deal, dice: Dice): Promise<string> {
  const make = dice.pick(MAKERS[deal.level - 1]);
  for (;;) {
    const position = rules.canonical(make(dice, deal.level));
    if (await isWorthSetting(inquiry, deal, position)) return position;
  }
}

/** Cram regions, of which some are P and some are not. */
async function regions(inquiry: Inquiry, level: number, dice: Dice): Promise<string> {
  const shapes = [[4, 5], [6, 7], [8]][level - 1].flatMap((size) => rules.regionsOfSize(size));
  const total = level === 1 ? 4 : 6;
  const wanted = { P: dice.roll(1, total / 2), N: 0 };
  wanted.N = total - wanted.P;
  const chosen: string[] = [];
  while (chosen.length < total) {
    const [shape] = shapes.splice(dice.roll(0, shapes.length - 1), 1);
    const { outcome } = await inquiry.analysis(shape, { outcomeOnly: true });
    if (outcome && wanted[outcome]-- > 0) chosen.splice(dice.roll(0, chosen.length), 0, shape);
  }
  return chosen.join("; ");
}

/** The position, or the list of them. A layout to rebuild is dealt elsewhere. */
export async function mixedDeal(wanted: Deal, inquiry: Inquiry): Promise<string> {
  const { kind, level, seed } = wanted;
  const dice = new Dice(32 * seed + 4 * STREAMS[kind] + level);
  if (kind === "which") return regions(inquiry, level, dice);
  if (kind !== "shortest") return single(inquiry, wanted, dice);
  const rows = dice.roll(level + 2, level + 3);
  // Empty boards are so few that they would soon come round again.
  const board = afterMove(dice, `cram ${rows}x${dice.roll(level + 3, level + 4)}`);
  return level > 1 && dice.roll(0, 1) ? afterMove(dice, board) : board;
}

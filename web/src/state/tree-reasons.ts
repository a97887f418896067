/** Why a node has its label: the values of its options, and the first gap among them. */

import { treeText } from "../text/tree.ts";
import { caption } from "../tree/figure.ts";
import type { Label } from "../tree/paint.ts";
import type { TreeSettings } from "./tree-settings.ts";

/** What is proved about a node and its options. */
export interface Family {
  label?: Label;
  moves: number;
  /** Whether `options` holds them all. */
  complete: boolean;
  options: { move: string; label?: Label }[];
}

/** More nimbers than this are listed without their repeats. */
const FEW_NIMBERS = 8;
/** How many numbers the strip shows past the gap, and in all. */
const PAST_THE_GAP = 4;
const MOST_NUMBERS = 11;

function movesTo({ options }: Family, nimber: number): string[] {
  return options.filter(({ label }) => label?.grundy === nimber).map(({ move }) => move);
}

/** The nimbers of all options, ascending, or null while one is missing or none is wanted. */
function nimbersOf(family: Family, { values }: TreeSettings): number[] | null {
  const nimbers = family.options.map(({ label }) => label?.grundy ?? -1);
  const isKnown = family.complete && !nimbers.includes(-1);
  return isKnown && values !== "outcome" ? nimbers.sort((a, b) => a - b) : null;
}

export function reason(family: Family, settings: TreeSettings): string {
  const { words } = settings;
  if (!family.label) return treeText.pending;
  const { outcome, grundy: gap } = family.label;
  if (!family.moves) {
    const label = caption(settings, outcome, gap);
    return outcome === "P" ? treeText.ended({ label }) : treeText.endedMisere({ label });
  }
  const nimbers = nimbersOf(family, settings);
  if (nimbers && gap !== null) {
    if (gap > FEW_NIMBERS) return treeText.mexOfMany({ last: gap - 1, gap, word: words[outcome] });
    const values = nimbers.length > FEW_NIMBERS ? [...new Set(nimbers)] : nimbers;
    const sentence = nimbers.length > 1 ? treeText.mex : treeText.mexOfOne;
    return sentence({ values, gap, word: words[outcome] });
  }
  if (outcome === "P") return treeText.allLose(words);
  const winning = family.options.find(({ label }) => label?.outcome === "P");
  if (winning) return treeText.someWins({ move: winning.move, ...words });
  return family.complete ? treeText.pending : treeText.tooMany({ count: family.moves });
}

/** Why an answer is not a node's label. */
export function objection(family: Family, settings: TreeSettings, answer: string | number): string {
  if (typeof answer === "string" || !family.moves) return reason(family, settings);
  const [move] = movesTo(family, answer);
  return move ? treeText.taken({ move, value: answer }) : treeText.notLeast;
}

/**
 * The numbers from 0 to a little past the gap, with the moves that lead to each. In a long strip,
 * null stands for those in the middle.
 */
export function mexStrip(
  family: Family,
  settings: TreeSettings,
): ({ nimber: number; moves: string[] } | null)[] {
  const nimbers = nimbersOf(family, settings);
  const gap = family.label?.grundy ?? null;
  if (!nimbers?.length || gap === null) return [];
  const length = Math.min(Math.max(gap, ...nimbers), gap + PAST_THE_GAP) + 1;
  const strip = Array.from({ length }, (_, nimber) => ({ nimber, moves: movesTo(family, nimber) }));
  return length > MOST_NUMBERS
    ? [...strip.slice(0, 3), null, ...strip.slice(4 - MOST_NUMBERS)]
    : strip;
}

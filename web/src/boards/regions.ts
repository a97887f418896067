/** The independent regions of a board. */

import { boardText } from "../text/board.ts";
import { WordedError } from "../text/failure.ts";
import { reasonsOf } from "./reasons.ts";
import type { Scene, Spot } from "./scene.ts";

export interface Region {
  /** The region as a position of its own. */
  position: string;
  spots: Spot[];
  /** Similar regions, and no others, have the same. Kinds that occur twice have the lowest. */
  kind: number;
}

/** Throws if no part of the scene falls into regions. */
export function regionsOf({ parts, misere, noMirror }: Scene): Region[] {
  if (misere || noMirror)
    throw new WordedError(() => boardText.entangled({ attribute: "regions" }));
  const found = parts.map(({ position }) => reasonsOf(position));
  if (!found.some(({ areRegions }) => areRegions)) throw new WordedError(() => boardText.noRegions);
  const kinds = new Map<string, Omit<Region, "kind">[]>();
  found.forEach(({ areRegions, terms }, part) => {
    const firsts: string[] = [];
    for (const { position, spots, kind } of areRegions ? terms : []) {
      firsts[kind] ??= position;
      const key = firsts[kind];
      const region = { position, spots: spots.map((spot) => ({ ...spot, part })) };
      kinds.set(key, [...(kinds.get(key) ?? []), region]);
    }
  });
  return [...kinds.values()]
    .sort((a, b) => Math.min(b.length, 2) - Math.min(a.length, 2))
    .flatMap((similar, kind) => similar.map((region) => ({ ...region, kind })));
}

/** The numbers of moves with which play can end, as in [2/3]. A long unbroken range shows its ends. */
export function lengthsLabel(lengths: number[]): string {
  const [first, last] = [lengths[0], lengths[lengths.length - 1]];
  const isRange = lengths.length > 4 && last - first === lengths.length - 1;
  return `[${(isRange ? [first, "\u2026", last] : lengths).join("/")}]`;
}

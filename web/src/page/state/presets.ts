/** The games that the playground offers, and the positions of each. */

import { type Scene, sceneOf } from "../../boards/scene.ts";
import { rules } from "../../engine/index.ts";
import { gameWords } from "../../text/games/index.ts";
import type { Phrase } from "../../text/messages.ts";
import { pageText as text } from "../../text/page.ts";
import { type Rule, ruleOf, underRule } from "./notation.ts";

export type Preset = [position: string, name: Phrase];

const SUM = "sum";
export const OPENING_POSITION = "chomp 3x5";

const heaps = (sizes: string): Preset => [`nim ${sizes}`, () => text.heaps({ sizes })];
const box = (game: string, rows: number, columns: number): Preset => [
  `${game} ${rows}x${columns}`,
  () => text.size({ rows: `${rows}`, columns: `${columns}` }),
];

/** The families that are always in view. The rest are in a menu. */
export const FRONT_FAMILIES = ["nim", "chomp", "cram"];

/** Positions that have names. Each family opens on its first. */
const NAMED: Record<string, Preset[]> = {
  nim: [
    heaps("3, 5, 7"),
    heaps("1, 2, 3"),
    heaps("3, 4, 5"),
    heaps("1, 3, 5, 7"),
    ["misere nim 1,3,5,7", () => text.marienbad],
    ["nim 1000,365,42", () => text.largeHeaps],
  ],
  chomp: [
    box("chomp", 3, 5),
    box("chomp", 2, 6),
    box("chomp", 4, 7),
    box("chomp", 5, 5),
    box("chomp", 8, 10),
    box("chomp", 3, 1000),
    ["chomp 6,4,3,1", () => text.staircase],
  ],
  cram: [
    box("cram", 4, 5),
    box("cram", 3, 3),
    ["cram #../.../...", () => text.lessCorner],
    box("cram", 4, 4),
    box("cram", 5, 5),
    box("cram", 1, 12),
    ["cram ...#../...#../####../....##", () => text.regions],
    ["cram 7x7", () => text.standard],
    ["cram 8x8 no-mirror", () => text.withNoMirror({ position: box("cram", 8, 8)[1]() })],
  ],
  poset: [
    ["misere poset divisors 60", () => text.divisors({ number: 60 })],
    ["misere poset subsets 3", () => text.subsets({ number: 3 })],
    ["misere poset grid 2x2x3", () => text.box],
    ["poset a<d, a<e, b<d, b<f, c<e, c<f", () => text.crown],
    ["poset a<b<d, b<e, a<c, f<g<h", () => text.forest],
  ],
  [SUM]: [
    ["nim 3 + chomp 2x3 + cram 3x3", () => text.threeGames],
    ["nim 5 + cram 3x4", () => text.heapAndBoard],
    ["chomp 3x4 + chomp 2x5", () => text.twoBars],
    ["nim 2,3 + chomp 2x3 + cram 2x3 + poset a<b, a<c", () => text.fourGames],
  ],
};

/** Every other game of the engine, with its own examples. */
function others(): { name: string; examples: string[] }[] {
  return rules.examples().map(([name, examples]) => ({ name, examples }));
}

export function otherFamilies(): string[] {
  const games = new Set([...Object.keys(NAMED), ...others().map(({ name }) => name)]);
  return [...[...games].filter((name) => name !== SUM && !FRONT_FAMILIES.includes(name)), SUM];
}

/** A game's keyword, or "sum". */
export function familyOf({ parts }: Scene): string {
  return parts.length > 1 ? SUM : parts[0].game;
}

export function familyName(family: string): string {
  return family === SUM ? text.sum : (gameWords(family, "name") ?? family);
}

/** Notation that is short enough for a menu. */
export function shortened(position: string): string {
  return position.length > 32 ? `${position.slice(0, 31)}\u2026` : position;
}

const known = new Map<string, Preset[]>();

/** In canonical notation. Those with no rule of their own are given under `rule`, if they allow it. */
export function presetsOf(family: string, rule: Rule = "normal"): Preset[] {
  const key = `${family} ${rule}`;
  if (!known.has(key)) {
    const examples = others().find(({ name }) => name === family)?.examples ?? [];
    const named = (it: string, index: number): Preset => [
      it,
      () => gameWords(family, `example${index + 1}`) ?? shortened(it),
    ];
    const plain = NAMED[family] ?? examples.map(named);
    known.set(key, [...new Map(plain.map((preset) => ruled(preset, rule)))]);
  }
  return known.get(key) as Preset[];
}

function ruled([position, name]: Preset, rule: Rule): Preset {
  const scene = sceneOf(position);
  const changed = rule !== "normal" && ruleOf(scene) === "normal" && underRule(scene, rule);
  if (!changed) return [scene.position, name];
  const message = rule === "misere" ? text.inMisere : text.withNoMirror;
  return [changed, () => message({ position: name() })];
}

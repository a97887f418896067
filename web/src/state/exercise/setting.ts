/** An exercise as its author sets it. The engine must be ready. */

import { sceneOf, splitMoves } from "../../boards/scene.ts";
import { rules } from "../../engine/index.ts";
import { commonText } from "../../text/common.ts";
import { causeOf, WordedError } from "../../text/failure.ts";
import { puzzleText } from "../../text/puzzle.ts";
import { choice, wholeNumber } from "../attributes.ts";

export const KINDS = [
  "move",
  "all-moves",
  "which",
  "nimber",
  "win",
  "shortest",
  "rebuild",
] as const;
export type Kind = (typeof KINDS)[number];

export const MOST_TRIES = 100;
export const MOST_HINTS = 1000;
export const LARGEST_SEED = 2 ** 32 - 1;
/** The most moves that a hint, or the reader, is asked to go through. */
export const MOST_MOVES = 500;
const MOST_POSITIONS = 24;

/** What names a dealt exercise. Without a game, the games are mixed. */
export interface Deal {
  kind: Kind;
  game?: string;
  /** From 1 to 3. */
  level: number;
  seed: number;
}

export interface Written {
  kind: Kind;
  /** In canonical notation. For "which" a list, and for "rebuild" the clues. */
  position: string;
  moves?: string;
}

/** The element's attributes, checked and in one spelling. Reading a setting again gives the same. */
export type Setting = (Deal | Written) & { hints?: number; attempts?: number };

export const SETTING_NAMES = [
  "kind",
  "position",
  "moves",
  "game",
  "level",
  "seed",
  "hints",
  "attempts",
] as const;
export type ExerciseAttributes = Partial<
  Record<(typeof SETTING_NAMES)[number], string | number | null>
>;

function startsPosition(text: string): boolean {
  try {
    return !!rules.canonical(text);
  } catch (error) {
    // Past its first word, a mistake is one within a position.
    return ((error as { offset?: number }).offset ?? 1) > 0;
  }
}

/** A semicolon also parts heaps and ends `&lt;`, so it parts positions only before a game's name. */
export function splitPositions(list: string): string[] {
  const positions: string[] = [];
  for (const piece of list.replace(/;\s*$/, "").split(";")) {
    const last = positions.length - 1;
    const endsEntity = /&\w{2,4}$|;[lg]t$/.test(positions[last]?.slice(-5));
    const isNamed = /^\s*[\p{L}*]/u.test(piece);
    if (last < 0 || (!endsEntity && isNamed && startsPosition(piece.trim())))
      positions.push(piece.trimStart());
    else positions[last] += `;${piece}`;
    if (positions.length > MOST_POSITIONS)
      throw new WordedError(() => puzzleText.tooManyPositions({ most: MOST_POSITIONS }));
  }
  return positions;
}

function listed(position: string, index: number): string {
  try {
    return rules.canonical(position);
  } catch (error) {
    throw new WordedError(() =>
      puzzleText.inPosition({ number: index + 1, cause: causeOf(error) }),
    );
  }
}

function written(kind: Kind, text: string, moves: string): Written {
  if (kind === "rebuild") return { kind, position: rules.reconstructionOf(text).clues };
  if (kind === "which") return { kind, position: splitPositions(text).map(listed).join("; ") };
  const scene = sceneOf(text, splitMoves(moves));
  if (!scene.moveCount) throw new WordedError(() => puzzleText.finished);
  if (kind === "all-moves" && scene.moveCount > MOST_MOVES)
    throw new WordedError(() => puzzleText.tooManyMoves({ most: MOST_MOVES }));
  return { kind, position: scene.start, moves: scene.moves.join(" ") || undefined };
}

/** The name of a deck, perhaps after "misere". */
function dealtGame(kind: Kind, text: string): string {
  const [prefix = ""] = /^mis[e\u00e8]re\s+/i.exec(text) ?? [];
  const decks = new Map(rules.decks());
  const name = choice("game", text.slice(prefix.length), [...decks.keys()]) as string;
  if (kind === "rebuild" && (prefix || name !== "cram"))
    throw new WordedError(() => puzzleText.onlyCram);
  return prefix ? `misere ${name}` : name;
}

/** Throws a message for the author. */
export function readSetting(attributes: ExerciseAttributes): Setting {
  const text = (name: keyof ExerciseAttributes): string => `${attributes[name] ?? ""}`.trim();
  const number = (
    name: keyof ExerciseAttributes,
    least: number,
    most: number,
  ): number | undefined => (text(name) ? wholeNumber(name, text(name), least, most) : undefined);
  const kind = choice("kind", text("kind"), KINDS) ?? "move";
  const limits = {
    hints: number("hints", 0, MOST_HINTS),
    attempts: number("attempts", 1, MOST_TRIES),
  };
  if (text("position")) return { ...written(kind, text("position"), text("moves")), ...limits };

  const [level, seed] = [number("level", 1, 3), number("seed", 0, LARGEST_SEED)];
  const game = text("game") ? dealtGame(kind, text("game")) : undefined;
  if (kind !== "rebuild" && (game ?? level ?? seed) === undefined)
    throw new WordedError(() => commonText.noPosition);
  return {
    kind,
    game: kind === "rebuild" ? undefined : game,
    level: level ?? 1,
    seed: seed ?? 1,
    ...limits,
  };
}

/** The same for two settings that ask the same question, whatever their limits. */
export function questionOf(setting: Setting): string {
  const names = SETTING_NAMES.slice(0, -2);
  return names.map((name) => (setting as ExerciseAttributes)[name]).join("|");
}

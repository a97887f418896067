/** What the attributes of a tree say. Each reader throws a message for the author. */

import { type BoardOptions, LOOKS, ORIENTATIONS } from "../boards/layout.ts";
import { type Scene, sceneOf, splitMoves } from "../boards/scene.ts";
import { MERGES, type Merge } from "../engine/graph.ts";
import { rules } from "../engine/index.ts";
import { commonText } from "../text/common.ts";
import { causeOf, WordedError } from "../text/failure.ts";
import { treeText } from "../text/tree.ts";
import { type Look, VALUES } from "../tree/figure.ts";
import { MOST_NODES } from "../tree/growth.ts";
import { DIRECTIONS, type Direction } from "../tree/layout.ts";
import { choice, wholeNumber } from "./attributes.ts";
import { wordsOf } from "./words.ts";

export const MODES = ["explore", "strategy", "steps", "practice"] as const;
export type Mode = (typeof MODES)[number];

export type TreeAttributes = Record<string, string | null | undefined>;

export interface TreeSettings extends Omit<Look, "boards"> {
  mode: Mode;
  /** Whether the tree follows a game. */
  follows: boolean;
  merge: Merge;
  depth: number;
  maxNodes: number;
  branches: string;
  /** Without one, the tree takes the direction that suits its room. */
  direction?: Direction;
  board: Pick<BoardOptions, "look" | "orientation">;
}

/** What a tree takes from the game that it follows. */
export interface Followed {
  style: BoardOptions;
  valuesShown: boolean;
}

const USUAL_NODES = 500;
const MOST_DEPTH = 1000;
const MOST_ROOTS = 12;
/** Alone, and beside a game: one in play is seldom small. */
const USUAL_DEPTHS = { explore: [2, 1], strategy: [3, 3], steps: ["all", 2], practice: ["all", 2] };

/** Whether the labels are put on one by one. */
export function isLesson(mode: Mode): boolean {
  return mode === "steps" || mode === "practice";
}

export function treeSettings(attributes: TreeAttributes, game?: Followed): TreeSettings {
  const wanted = choice("values", attributes.values, VALUES) ?? "nimber";
  const values = game?.valuesShown === false ? "none" : wanted;
  const chosenMode = choice("mode", attributes.mode, MODES) ?? "explore";
  const mode = values === "none" ? "explore" : chosenMode;
  const depth = attributes.depth || `${USUAL_DEPTHS[mode][game ? 1 : 0]}`;
  return {
    follows: !!game,
    mode,
    values,
    merge: choice("merge", attributes.merge, MERGES) ?? "shape",
    depth: /^\s*all\s*$/i.test(depth) ? Infinity : wholeNumber("depth", depth, 0, MOST_DEPTH),
    maxNodes: wholeNumber("max-nodes", attributes["max-nodes"] || `${USUAL_NODES}`, 1, MOST_NODES),
    branches: attributes.branches ?? "",
    direction: choice("direction", attributes.direction, DIRECTIONS),
    named: choice("edges", attributes.edges, ["moves", "none"]) !== "none",
    words: wordsOf(attributes.words),
    board: {
      look: choice("look", attributes.look, LOOKS) ?? game?.style.look,
      orientation:
        choice("orientation", attributes.orientation, ORIENTATIONS) ?? game?.style.orientation,
    },
  };
}

/** Where reading a text as a position fails, if it does. */
function faultIn(text: string): number | undefined {
  try {
    rules.canonical(text);
    return undefined;
  } catch (error) {
    return (error as { offset?: number }).offset ?? 0;
  }
}

/** A semicolon is also part of the notation, so it ends a position only before another game. */
function positionsIn(text: string): string[] {
  if (!text.includes(";") || faultIn(text) === undefined) return [text];
  const positions: string[] = [];
  for (const piece of text.split(";")) {
    // A text that names no game fails at its first character.
    if (!positions.length || (piece.trim() && faultIn(piece.trim()) !== 0)) positions.push(piece);
    else positions[positions.length - 1] += `;${piece}`;
    if (positions.length > MOST_ROOTS)
      throw new WordedError(() => treeText.manyRoots({ most: MOST_ROOTS }));
  }
  return positions;
}

/** The positions in `text`, each after `moves`. */
export function rootsOf(text: string | null | undefined, moves?: string | null): Scene[] {
  if (!text?.trim()) throw new WordedError(() => commonText.noPosition);
  const positions = positionsIn(text);
  return positions.map((position) => {
    try {
      return sceneOf(position, splitMoves(moves));
    } catch (error) {
      if (positions.length === 1) throw error;
      throw new WordedError(() =>
        treeText.badRoot({ position: position.trim(), cause: causeOf(error) }),
      );
    }
  });
}

export function titleOf(roots: Scene[]): string {
  const positions = roots.map(({ position }) => position);
  return roots.length > 1
    ? treeText.titleOfSeveral({ positions })
    : treeText.title({ position: positions[0] });
}

/** The attributes that give these roots and settings, without those that go without saying. */
export function attributesOf(roots: Scene[], settings: TreeSettings): Record<string, string> {
  const { mode, depth, merge, direction, values, named, words, board } = settings;
  const unless = (usual: string, value = usual): string => (value === usual ? "" : value);
  const all = {
    position: roots.map(({ start }) => start).join("; "),
    moves: roots[0].moves.join(" "),
    look: board.look ?? "",
    orientation: board.orientation ?? "",
    mode: unless("explore", mode),
    depth: depth === Infinity ? "all" : `${depth}`,
    "max-nodes": unless(`${USUAL_NODES}`, `${settings.maxNodes}`),
    merge: unless("shape", merge),
    direction: unless("down", direction),
    values: unless("nimber", values),
    edges: named ? "" : "none",
    words: unless("P,N", `${words.P},${words.N}`),
    branches: settings.branches,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

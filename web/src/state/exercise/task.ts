/** An exercise once it is dealt, and the form of an answer to it. */

import type { BoardOptions } from "../../boards/layout.ts";
import { type Scene, sceneOf, splitMoves } from "../../boards/scene.ts";
import { rules } from "../../engine/index.ts";
import type { Reconstruction } from "../../generated/bindings.js";
import { gameWords } from "../../text/games/index.ts";
import { say } from "../../text/messages.ts";
import { puzzleText } from "../../text/puzzle.ts";
import { rulesOf } from "../game-sentences.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Words } from "../words.ts";
import { deckDeal } from "./deck-deal.ts";
import { mixedDeal } from "./mixed-deal.ts";
import { type Kind, type Setting, splitPositions, type Written } from "./setting.ts";

export interface Task {
  kind: Kind;
  /** What the reader is shown: a position after its moves, a list of positions, or the clues. */
  position: string;
  /** One, but for "which". For "rebuild" it is part of the answer. */
  scenes: Scene[];
  layout?: Reconstruction;
}

/**
 * Moves, a number, or the numbers ticked, with spaces between them; empty for "none". For "rebuild"
 * it is the grid, then the player to move and the winner.
 */
export interface Answer {
  answer: string;
  /** For "win": that the reader left the first move to the computer. */
  first?: "computer";
}

export function isSameAnswer(one: Answer | undefined, other: Answer | undefined): boolean {
  return one?.answer === other?.answer && one?.first === other?.first;
}

function rebuildTask(layout: Reconstruction): Task {
  return { kind: "rebuild", position: layout.clues, scenes: [sceneOf(layout.position)], layout };
}

export function writtenTask({ kind, position, moves }: Written): Task {
  if (kind === "rebuild") return rebuildTask(rules.reconstructionOf(position));
  if (kind === "which")
    return { kind, position, scenes: splitPositions(position).map((one) => sceneOf(one)) };
  const scene = sceneOf(position, splitMoves(moves));
  return { kind, position: scene.position, scenes: [scene] };
}

export async function taskOf(setting: Setting, inquiry: Inquiry): Promise<Task> {
  if ("position" in setting) return writtenTask(setting);
  const { kind, level, seed } = setting;
  if (kind === "rebuild") return rebuildTask(rules.dealReconstruction(seed, level));
  const position = await (setting.game ? deckDeal : mixedDeal)(setting, inquiry);
  return writtenTask({ kind, position });
}

export function promptOf({ kind }: Task, words: Words): string {
  return say(`puzzle.prompt-${kind}`, words);
}

/** The name of the one game on the table. */
export function gameNameOf({ parts }: Scene): string | undefined {
  return parts.length > 1 ? undefined : gameWords(parts[0].game, "name");
}

/** The rules of every game in the exercise, each once. */
export function rulesIn({ kind, scenes }: Task, { look }: BoardOptions): string[] {
  if (kind === "rebuild") return [puzzleText.layoutRules];
  const named = scenes.map((scene) => {
    const [game, rules] = [gameNameOf(scene), rulesOf(scene, look)];
    return game && kind === "which" ? puzzleText.namedRules({ game, rules }) : rules;
  });
  return [...new Set(named)];
}

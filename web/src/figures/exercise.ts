/** An exercise as a still picture: the question and its boards, and nothing of the answer. */

import { cluePicture } from "../boards/clues.ts";
import type { BoardOptions } from "../boards/layout.ts";
import { picture } from "../boards/picture.ts";
import { readyToSearch } from "../engine/index.ts";
import type { Still } from "../picture/layers.ts";
import { group, type Picture, text } from "../picture/model.ts";
import { boardOptions } from "../state/board-options.ts";
import { unattended } from "../state/exercise/exercise.ts";
import { readSetting } from "../state/exercise/setting.ts";
import { promptOf, rulesIn, type Task, taskOf } from "../state/exercise/task.ts";
import { type Words, wordsOf } from "../state/words.ts";
import { WordedError } from "../text/failure.ts";
import { puzzleText } from "../text/puzzle.ts";
import { paragraph, shelve, stack } from "./stack.ts";

const WIDTH = 480;
const CANDIDATE_SIDE = 130;
const GAP = 20;

function candidate(board: Picture, number: number): Picture {
  const scale = Math.min(0.75, CANDIDATE_SIDE / Math.max(board.width, board.height));
  const label = { width: 20, height: 20, shapes: [text("caption", { x: 10, y: 10 }, `${number}`)] };
  const [width, height] = [board.width * scale, board.height * scale];
  return stack([{ width, height, shapes: [group(board.shapes, { scale })] }, label], 4);
}

/** The boards of an exercise as it was set. */
export function taskPicture({ kind, position, scenes }: Task, style: BoardOptions): Picture {
  if (kind === "rebuild") return cluePicture(position, style);
  if (kind !== "which") return picture(scenes[0], style);
  const options = { ...style, look: style.look ?? "cells" };
  const cards = scenes.map((scene, index) => candidate(picture(scene, options), index + 1));
  const across = cards.length === 4 ? 2 : Math.min(3, cards.length);
  const widest = Math.max(...cards.map(({ width }) => width));
  return shelve(cards, across * (widest + GAP) + 1, GAP);
}

/** Where only some of the positions are misère, their boards alone do not say which. */
export function misereNote({ scenes }: Task): string[] {
  const numbers = scenes.flatMap(({ misere }, index) => (misere ? index + 1 : []));
  const isMixed = numbers.length > 0 && numbers.length < scenes.length;
  return isMixed ? [puzzleText.misereIn({ numbers, count: numbers.length })] : [];
}

export function exercisePicture(
  task: Task,
  style: BoardOptions,
  words: Words,
  prompt = promptOf(task, words),
): Still {
  const boards = taskPicture(task, style);
  const width = Math.max(WIDTH, boards.width);
  const rules = [...rulesIn(task, style), ...misereNote(task)].map((rule) =>
    paragraph(rule, "move", width),
  );
  const question = stack([paragraph(prompt, "prose", width), ...rules], 2);
  return { ...stack([question, boards], 14), title: `${prompt} (${task.position})` };
}

/** `attributes.prompt` is the text of the author's own question. */
export async function exerciseFigure(attributes: Record<string, string>): Promise<() => Still> {
  await readyToSearch();
  const setting = readSetting(attributes);
  const task = await unattended((inquiry) => taskOf(setting, inquiry));
  if (!task) throw new WordedError(() => puzzleText.notDealt);
  const { look, orientation, coordinates } = attributes;
  const style = boardOptions(task.scenes[0], { look, orientation, coordinates });
  return () =>
    exercisePicture(task, style, wordsOf(attributes.words), attributes.prompt || undefined);
}

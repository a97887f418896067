/** The answer to an exercise, for a teacher's key. */

import type { BoardOptions } from "../../boards/layout.ts";
import { taskPicture } from "../../figures/exercise.ts";
import type { Reconstruction } from "../../generated/bindings.js";
import type { Picture } from "../../picture/model.ts";
import { misplaced, shortestGame, winnerOf } from "../../state/exercise/judge.ts";
import { after, outcomeOf, provedWin, winningMoves } from "../../state/exercise/reasons.ts";
import { type Kind, MOST_MOVES } from "../../state/exercise/setting.ts";
import type { Task } from "../../state/exercise/task.ts";
import type { Inquiry } from "../../state/inquiry.ts";
import { playerName } from "../../text/common.ts";
import { homeworkText as text } from "../../text/homework.ts";
import type { Phrase } from "../../text/messages.ts";
import { puzzleText } from "../../text/puzzle.ts";

export interface Solution {
  words: Phrase;
  /** The board with the answer on it. Without one, the board is as it was set. */
  picture?(style: BoardOptions): Picture;
}

type Solver = (inquiry: Inquiry, task: Task) => Promise<Solution>;

const moves: Solver = async (inquiry, task) => {
  const [scene] = task.scenes;
  const isWholeGame = task.kind === "win";
  if ((await outcomeOf(inquiry, scene)) === "P")
    return { words: () => (isWholeGame ? text.doNotStart : text.noMoveWins) };
  const areAll = scene.moveCount <= MOST_MOVES;
  const moves = areAll
    ? await winningMoves(inquiry, scene)
    : [(await provedWin(inquiry, scene)) ?? "?"];
  const list = (): string =>
    areAll ? text.anyOf({ moves, count: moves.length }) : text.oneOf({ move: moves[0] });
  return {
    words: () => (isWholeGame ? `${text.start} ${list()}` : list()),
    picture: (style) =>
      taskPicture(task, {
        ...style,
        marks: moves.map((move) => ({ move, label: "\u2713", tone: "win" })),
      }),
  };
};

const SOLVERS: Record<Kind, Solver> = {
  move: moves,
  "all-moves": moves,
  win: moves,
  async which(inquiry, task) {
    const numbers = (await misplaced(inquiry, task, "")).map((index) => index + 1);
    return {
      words: () => (numbers.length ? text.lost({ numbers, count: numbers.length }) : text.noneLost),
    };
  },
  async nimber(inquiry, { position }) {
    const value = (await inquiry.analysis(position)).grundy as number;
    return { words: () => text.nimber({ value }) };
  },
  async shortest(inquiry, task) {
    const moves = await shortestGame(inquiry, task.scenes[0]);
    return {
      words: () => text.shortest({ count: moves.length, moves: moves.join(" ") }),
      picture: (style) =>
        taskPicture({ ...task, scenes: [after(task.scenes[0], ...moves)] }, style),
    };
  },
  async rebuild(inquiry, task) {
    const { solution, player } = task.layout as Reconstruction;
    const winner = await winnerOf(inquiry, task);
    return {
      words: () => puzzleText.ending({ player: playerName(player), winner: playerName(winner) }),
      picture: (style) => taskPicture({ ...task, position: solution }, style),
    };
  },
};

export function solve(inquiry: Inquiry, task: Task): Promise<Solution> {
  return SOLVERS[task.kind](inquiry, task);
}

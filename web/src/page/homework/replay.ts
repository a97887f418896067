/** One student's answer to one exercise, put back on its board. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { fitsTask } from "../../state/exercise/judge.ts";
import type { SheetState } from "../../state/homework/types.ts";
import { homeworkText as text } from "../../text/homework.ts";
import { puzzleText } from "../../text/puzzle.ts";
import type { Column, Row } from "./marking.ts";

type Cell = Row["cells"][0];

/** A line of play is stepped through. */
function inGame(
  { attributes }: Column,
  { task }: Cell,
  { answer, verdict }: Cell["tries"][0],
): TemplateResult {
  const [{ start, moves }] = task?.scenes ?? [];
  return html`<p><b>${verdict?.correct ? puzzleText.right : puzzleText.wrong}</b> ${verdict?.why({})}
      ${answer.first ? text.computerFirst : nothing}</p>
    <nimlab-game position=${start} .moves=${moves.join(" ")} replay=${answer.answer} .look=${attributes.look}
      .orientation=${attributes.orientation} values="verdict" coordinates></nimlab-game>`;
}

/** Any other answer is shown as the student saw it. */
function inExercise(
  { attributes, prompt }: Column,
  { setting }: Cell,
  tried: Cell["tries"][0] | undefined,
): TemplateResult {
  const {
    hints: _,
    attempts: __,
    ...exercise
  } = setting as SheetState["items"][0]["exercise"] & Cell["setting"];
  const { kind, position, moves, game, level, seed } = exercise as Record<string, string>;
  const item = {
    id: "",
    exercise,
    answers: tried ? [tried.answer] : [],
    hints: 0,
    draft: tried?.answer,
  };
  const state = {
    format: "nimlab-answers",
    version: 1,
    sheet: "",
    student: "",
    personal: false,
    items: [item],
  };
  // What the teacher does on this board is no answer of anyone's.
  const hush = (event: Event): void => event.stopPropagation();
  return html`<nimlab-sheet controls="none" .state=${state} @nimlab-answer=${hush} @nimlab-score=${hush}>
    <nimlab-puzzle .kind=${kind} .position=${position} .moves=${moves} .game=${game} .level=${level} .seed=${seed}
      .look=${attributes.look} .orientation=${attributes.orientation} .words=${attributes.words}
      >${prompt ? html`<span slot="prompt">${prompt}</span>` : nothing}</nimlab-puzzle></nimlab-sheet>`;
}

export function replay(column: Column, cell: Cell, tryIndex: number): unknown {
  const tried = cell.tries[tryIndex];
  const isLine =
    ["win", "shortest"].includes(cell.setting.kind) && tried?.verdict && fitsTask(tried.verdict);
  return keyed(
    tried ?? cell,
    isLine && tried.answer.answer ? inGame(column, cell, tried) : inExercise(column, cell, tried),
  );
}

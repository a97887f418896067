/** Rebuild a layout from halves of its dominoes, then say whose turn it is and who wins. */

import { html, nothing, type TemplateResult } from "lit";
import { letters } from "../../boards/grid.ts";
import { rules } from "../../engine/index.ts";
import type { Reconstruction } from "../../generated/bindings.js";
import { playerName } from "../../text/common.ts";
import { puzzleText } from "../../text/puzzle.ts";
import { keepOneTabStop, roveFocus } from "../roving.ts";
import { type Bench, checkButton, type Exercise, ladder } from "./exercise.ts";

const text = puzzleText.rebuild;
const NEXT_MARK: Record<string, string> = { ".": "r", r: "b", b: "." };

export function rebuild(bench: Bench, puzzle: Reconstruction): Exercise {
  const { inquiry, say, mark } = bench;
  const rows = puzzle.clues.split("/");
  const width = rows[0].length;
  const solution = [...puzzle.solution.replaceAll("/", "")];
  const cells = [...rows.join("")];
  const given = cells.map((cell) => cell !== ".");
  const answers = { turn: 0, winner: 0 };
  let faulty: number[] = [];
  let isRebuilt = false;

  const cellName = (at: number): string => {
    const name = `${letters(at % width)}${rows.length - Math.floor(at / width)}`;
    return text.cell(name, cells[at], given[at]);
  };

  const checkLayout = (): void => {
    const grid = rows.map((_, row) => cells.slice(row * width, (row + 1) * width).join(""));
    // The solution is unique, so a layout that breaks no rule is the solution.
    const breach = rules.breachIn(grid.join("/"));
    faulty = breach && breach.rule !== "turns" ? breach.cells : [];
    isRebuilt = !breach;
    if (breach) mark(false, text.breach[breach.rule]);
    else say(text.rebuilt, true);
  };

  const check = async (): Promise<void> => {
    if (!isRebuilt) return checkLayout();
    if (!answers.turn || !answers.winner) return say(text.unanswered);
    if (answers.turn !== puzzle.player) return mark(false, text.wrongTurn);
    const { outcome } = await inquiry.analysis(puzzle.position, { outcomeOnly: true });
    const winner = outcome === "N" ? puzzle.player : 3 - puzzle.player;
    if (answers.winner !== winner) return mark(false, text.wrongWinner);
    mark(true, text.done(playerName(puzzle.player), playerName(winner)));
  };

  const giveCell = (): void => {
    const at = cells.findIndex((cell, index) => cell !== solution[index]);
    if (at < 0) return void say(text.complete);
    [cells[at], given[at], faulty] = [solution[at], true, []];
    say(text.filled(cellName(at)));
  };
  const layoutHint = ladder(
    () => say(text.total(solution.filter((cell) => cell !== ".").length / 2)),
    giveCell,
  );
  const endingHint = async (): Promise<void> => {
    const { grundy } = await inquiry.analysis(puzzle.position);
    say(text.value(playerName(puzzle.player), grundy));
  };

  const square = (at: number): TemplateResult => {
    const cell = cells[at];
    const locked = given[at] || isRebuilt;
    const joins = Object.entries({
      left: at % width ? at - 1 : -1,
      right: (at + 1) % width ? at + 1 : -1,
      up: at - width,
      down: at + width,
    }).flatMap(([side, other]) => (cells[other] === cell ? `to-${side}` : []));
    const turn = (): void => {
      if (locked) return;
      [cells[at], faulty] = [NEXT_MARK[cell], []];
      say("");
    };
    return html`<button class="entry ${given[at] ? "given" : ""} ${faulty.includes(at) ? "faulty" : ""}"
      tabindex="-1" aria-label=${cellName(at)} aria-disabled=${locked} @click=${turn}
      >${cell === "." ? nothing : html`<span class="half ${cell === "r" ? "red" : "blue"} ${joins.join(" ")}">${text.letter[cell]}</span>`}</button>`;
  };

  const question = (name: keyof typeof answers): TemplateResult =>
    html`<div class="row question" role="radiogroup" aria-label=${text[name]}><span>${text[name]}</span>
      ${[1, 2].map((player) => {
        const answer = (): void => {
          answers[name] = player;
        };
        return html`<label class="row"><input type="radio" name=${name} ?disabled=${bench.isSolved()}
          @change=${answer}>${playerName(player)}</label>`;
      })}</div>`;

  return {
    prompt: () => text.prompt,
    figure: () => html`<p class="note">${text.rules}</p>
      <div class="layout ${isRebuilt ? "rebuilt" : ""}" part="board" role="group" aria-label=${text.grid}
        @keydown=${roveFocus} @focusin=${keepOneTabStop}
        >${rows.map((_, row) => html`<div>${[...rows[0]].map((_, column) => square(row * width + column))}</div>`)}</div>
      ${isRebuilt ? [question("turn"), question("winner")] : nothing}`,
    actions: () => checkButton(bench, check),
    hint: () => (isRebuilt ? endingHint() : layoutHint()),
  };
}

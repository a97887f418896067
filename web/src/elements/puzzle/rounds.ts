/** What each kind of exercise shows: a figure, and its own controls. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { describeMove } from "../../boards/describe.ts";
import type { BoardOptions } from "../../boards/layout.ts";
import { boardSvg } from "../../boards/live.ts";
import { AllMoves } from "../../state/exercise/all-moves.ts";
import { Duel } from "../../state/exercise/duel.ts";
import type { AnyRound } from "../../state/exercise/exercise.ts";
import { Nimber } from "../../state/exercise/nimber.ts";
import { Shortest } from "../../state/exercise/shortest.ts";
import { Which } from "../../state/exercise/which.ts";
import type { Words } from "../../state/words.ts";
import { puzzleText as text } from "../../text/puzzle.ts";
import { icon } from "../icons.ts";
import { layout } from "./rebuild.ts";
import { candidates } from "./which.ts";

/** Buttons stay focusable when they can do nothing, so that the keyboard does not lose its place. */
function button(
  label: unknown,
  isOpen: boolean,
  press: (event: Event) => void,
  classes = "",
): TemplateResult {
  return html`<button class=${classes} aria-disabled=${!isOpen} @click=${press}>${label}</button>`;
}

/** Where words name a move by its cells, the board names its cells. */
function marked(round: AnyRound, style: BoardOptions): BoardOptions {
  const namesMoves = round instanceof AllMoves || !!round.feedback?.marks;
  return { ...style, marks: round.marks, coordinates: style.coordinates ?? namesMoves };
}

function surface(
  round: Duel | Shortest | AllMoves,
  style: BoardOptions,
  isOpen: boolean,
  choose: (move: string) => void,
): TemplateResult {
  return html`<nimlab-surface exportparts="board" .scene=${round.scene} .options=${marked(round, style)}
    ?disabled=${!isOpen} @surface-move=${(event: CustomEvent<string>) => choose(event.detail)}></nimlab-surface>`;
}

function markedMoves(round: AllMoves, style: BoardOptions): TemplateResult {
  const chip = (move: string): TemplateResult =>
    html`<button class="chip" aria-label=${text.unmark({ move })} title=${describeMove(round.scene, move, style)}
      ?disabled=${!round.isOpen} @click=${() => round.toggle(move)}>\u2713 ${move}</button>`;
  return html`<div class="row marked" role="group" aria-label=${text.marked} aria-live="polite"
    >${round.marked.length ? round.marked.map(chip) : round.isOpen ? html`<span class="note">${text.noneMarked}</span>` : nothing}</div>`;
}

function nimberEntry(round: Nimber): TemplateResult {
  const fieldBeside = ({ target }: Event): HTMLInputElement =>
    (target as Element).closest("div")?.querySelector("input") as HTMLInputElement;
  const type = (event: Event): void => {
    const field = fieldBeside(event);
    round.type(field.validity.valid ? `${field.valueAsNumber}` : "");
  };
  const check = (event: Event): void => {
    if (round.isOpen && fieldBeside(event).reportValidity()) round.check();
  };
  // The field keeps what is typed into it, and is filled only when its round begins.
  const field = html`<input type="number" required min="0" max=${2 ** 32} inputmode="numeric" value=${round.typed}
    ?readonly=${!round.isOpen} @input=${type} @keydown=${(event: KeyboardEvent) => event.key === "Enter" && check(event)}>`;
  return html`<label class="row">${text.nimber} ${keyed(round, field)}</label>
    ${button(text.check, round.isOpen, check, "primary")}`;
}

export function roundView(
  round: AnyRound,
  style: BoardOptions,
  words: Words,
): [figure: unknown, controls: unknown] {
  if (round instanceof Duel) {
    return [
      surface(round, style, round.mayMove, (move) => round.play(move)),
      button(round.task.kind === "move" ? text.none : text.pass, round.mayDecline, () =>
        round.decline(),
      ),
    ];
  }
  if (round instanceof Shortest) {
    return [
      surface(round, style, round.mayMove, (move) => round.play(move)),
      html`${button([icon("undo"), text.undo], round.mayUndo, () => round.undo())}
        <span class="note">${text.soFar({ count: round.moves.length })}</span>`,
    ];
  }
  if (round instanceof Nimber) {
    const { scene } = round;
    return [boardSvg(scene, marked(round, style), scene.position), nimberEntry(round)];
  }
  const check = button(text.check, round.isOpen, () => round.check(), "primary");
  if (round instanceof AllMoves)
    return [
      [
        surface(round, style, round.isOpen, (move) => round.toggle(move)),
        markedMoves(round, style),
      ],
      check,
    ];
  return [round instanceof Which ? candidates(round, style, words) : layout(round), check];
}

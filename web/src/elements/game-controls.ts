/** The buttons of a game, and its list of moves. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { GameState } from "../state/game.ts";
import { opponentLabel, opponentsFor } from "../state/game-opponents.ts";
import { playerName } from "../text/common.ts";
import { gameText } from "../text/game.ts";
import { currentWording } from "../text/language.ts";
import { isTyping } from "./base.ts";
import { icon } from "./icons.ts";

/** The words that a game's `controls` attribute may list. */
export const CONTROLS = [
  "status",
  "undo",
  "redo",
  "restart",
  "step",
  "values",
  "opponent",
  "moves",
  "why",
  "review",
  "poset",
] as const;
export type Control = (typeof CONTROLS)[number];

export function toggleValues(game: GameState): void {
  game.configure({ valuesShown: !game.valuesShown });
}

/** Whether this is the key that hides and shows values, and is not being typed as text. */
export function isValuesKey(event: KeyboardEvent): boolean {
  const isCombined = event.ctrlKey || event.metaKey || event.altKey;
  return /^v$/i.test(event.key) && !isTyping(event) && !isCombined && !event.repeat;
}

/** A button that cannot be used keeps its focus, as a disabled one would not. */
function button(
  name: Parameters<typeof icon>[0],
  label: string,
  usable: boolean,
  act: () => void,
  { title, classes = "quiet" }: { title?: string; classes?: string } = {},
): TemplateResult {
  return html`<button class="${classes} ${name}" part="button" aria-disabled=${!usable} title=${title ?? nothing}
    @click=${() => usable && act()}>${icon(name)}<span>${label}</span></button>`;
}

export function opponentMenu(game: GameState): TemplateResult {
  const { start } = game.scene;
  const options = (): TemplateResult[] =>
    [...new Set([...opponentsFor(start), game.opponent])].map(
      (name) =>
        html`<option value=${name} .selected=${live(name === game.opponent)}>${opponentLabel(name)}</option>`,
    );
  const choose = ({ target }: Event): void =>
    game.configure({ opponent: (target as HTMLSelectElement).value });
  return html`<select aria-label=${gameText.opponent} @change=${choose}>${guard([start, game.opponent, currentWording()], options)}</select>`;
}

export function toolbar(game: GameState, controls: Control[]): TemplateResult | typeof nothing {
  const { at, valuesShown } = game;
  const total = game.line.length;
  const tools: Partial<Record<Control, () => unknown>> = {
    step: () => html`${button("previous", gameText.previous, at > 0, () => game.goTo(at - 1))}
      <span class="note">${gameText.step({ at, total })}</span>
      ${button("next", gameText.next, at < total, () => game.goTo(at + 1))}`,
    undo: () => button("undo", gameText.undo, game.canUndo, () => game.undo()),
    redo: () => button("redo", gameText.redo, game.canRedo, () => game.redo()),
    restart: () =>
      button("restart", gameText.restart, true, () => game.restart(), {
        classes: game.finished ? "primary" : "quiet",
      }),
    values: () =>
      button(
        valuesShown ? "hidden" : "shown",
        valuesShown ? gameText.hideValues : gameText.showValues,
        true,
        () => toggleValues(game),
        { title: gameText.valuesKey },
      ),
    opponent: () => opponentMenu(game),
  };
  const offered = Object.entries(tools).filter(([name]) => controls.includes(name as Control));
  if (!offered.length) return nothing;
  return html`<div class="toolbar row screen-only" part="controls">${offered.map(([, draw]) => draw())}</div>`;
}

export function moveList(game: GameState): TemplateResult | typeof nothing {
  if (!game.line.length) return nothing;
  const { at } = game;
  const sideOf = (number: number): number => 2 - (number % 2);
  const entry = (number: number, text: unknown, label: string): TemplateResult =>
    html`<li><button class="quiet side-${sideOf(number)} ${number > at ? "ahead" : ""}" aria-label=${label}
      aria-current=${number === at} @click=${() => game.goTo(number)}>${text}</button></li>`;
  const moves = game.line.map((move, index) => {
    const number = index + 1;
    const label = gameText.listedMove({ number, player: playerName(sideOf(number)), move });
    return entry(number, html`<b>${number}</b> <bdi dir="ltr" translate="no">${move}</bdi>`, label);
  });
  return html`<ol class="moves" part="moves" aria-label=${gameText.moveList}>
    ${entry(0, gameText.start, gameText.start)}${moves}</ol>`;
}

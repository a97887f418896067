/** The buttons of a game, and its list of moves. */

import { html, nothing, type TemplateResult } from "lit";
import { gameText } from "../../text/game.ts";
import type { NimlabGame } from "../game.ts";
import { icon } from "../icons.ts";
import { opponentChoices } from "./opponents.ts";
import type { Control } from "./settings.ts";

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

function opponentMenu(game: NimlabGame): TemplateResult {
  const chosen = game.opponentName;
  return html`<select aria-label=${gameText.opponent}
    @change=${(event: Event) => game.chooseOpponent((event.target as HTMLSelectElement).value)}>
    ${opponentChoices(game.scene, chosen).map(
      ([name, label]) => html`<option value=${name} .selected=${name === chosen}>${label}</option>`,
    )}
  </select>`;
}

export function toolbar(game: NimlabGame): TemplateResult | typeof nothing {
  const at = game.played.length;
  const end = game.line.length;
  const undone = game.nearestTurn(-1);
  const shown = game.valuesShown;
  const tools: [Control, () => unknown][] = [
    [
      "step",
      () => html`${button("previous", gameText.previous, at > 0, () => game.goTo(at - 1))}
        <span class="note">${gameText.step(at, end)}</span>
        ${button("next", gameText.next, at < end, () => game.goTo(at + 1))}`,
    ],
    ["undo", () => button("undo", gameText.undo, undone >= 0, () => game.goTo(undone))],
    ["redo", () => button("redo", gameText.redo, at < end, () => game.goTo(game.nearestTurn(1)))],
    [
      "restart",
      () =>
        button("restart", gameText.restart, true, () => game.reload(), {
          classes: game.scene.winner && at ? "primary" : "quiet",
        }),
    ],
    [
      "values",
      () =>
        button(
          shown ? "hidden" : "shown",
          shown ? gameText.hideValues : gameText.showValues,
          true,
          () => game.toggleValues(),
          { title: gameText.valuesKey },
        ),
    ],
    ["opponent", () => opponentMenu(game)],
  ];
  const offered = tools.filter(([control]) => game.offers(control));
  if (!offered.length) return nothing;
  return html`<div class="toolbar row screen-only" part="controls">${offered.map(([, draw]) => draw())}</div>`;
}

export function moveList(game: NimlabGame): TemplateResult | typeof nothing {
  if (!game.offers("moves") || !game.line.length) return nothing;
  const at = game.played.length;
  const entry = (number: number, text: unknown, label: string): TemplateResult =>
    html`<li><button class="quiet side-${2 - (number % 2)} ${number > at ? "ahead" : ""}" aria-label=${label}
      aria-current=${number === at} @click=${() => game.goTo(number)}>${text}</button></li>`;
  return html`<ol class="moves" part="moves" aria-label=${gameText.moveList}>
    ${entry(0, gameText.start, gameText.start)}
    ${game.line.map((move, index) =>
      entry(index + 1, html`<b>${index + 1}</b> ${move}`, gameText.listedMove(index + 1, move)),
    )}
  </ol>`;
}

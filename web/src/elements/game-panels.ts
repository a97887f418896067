/** The explanations of a game: the review of a finished one, and the reason behind a value. */

import { html, type TemplateResult } from "lit";
import type { GameState } from "../state/game.ts";
import { gameText } from "../text/game.ts";
import "./review.ts";
import "./why.ts";

export function reviewPanel(game: GameState): TemplateResult {
  return html`<nimlab-review part="review" .game=${game} .scene=${game.scene}></nimlab-review>`;
}

/** A closed panel is not made at all, so it costs no search and leaves no marks on the board. */
export function whyPanel(game: GameState, words?: string | null): TemplateResult {
  const open = game.whyOpen;
  const toggle = ({ target }: Event): void =>
    game.configure({ whyOpen: (target as HTMLDetailsElement).open });
  return html`<details part="why" class=${open ? "" : "screen-only"} .open=${open} @toggle=${toggle}>
    <summary>${gameText.why}</summary>
    ${open ? html`<nimlab-why .game=${game} .scene=${game.scene} .words=${words}></nimlab-why>` : null}</details>`;
}

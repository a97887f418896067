import { html, nothing, type TemplateResult } from "lit";
import type { Review, Slip } from "../state/game-review.ts";
import { reviewSentence } from "../state/game-sentences.ts";
import { gameText } from "../text/game.ts";
import { define } from "./base.ts";
import { Panel } from "./panel.ts";
import { statusOf } from "./search-status.ts";
import { smallBoard } from "./why/parts.ts";

/** Shows the review of a finished game. */
class ReviewPanel extends Panel {
  #slip(review: Review, { before, move, number, better }: Slip): TemplateResult {
    const chip = (slip: Slip): TemplateResult =>
      html`<button aria-pressed=${slip === review.shown} @click=${() => review.show(slip)}><b>${slip.number}</b> ${slip.move}</button>`;
    return html`<div class="boards">
        ${smallBoard(before, { ...this.game.style, marks: [{ move, tone: before.turn === 1 ? "red" : "blue" }] }, gameText.slipPlayed({ move }))}
        ${better ? smallBoard(before, { ...this.game.style, marks: [{ move: better, tone: "win" }] }, gameText.slipBetter({ move: better })) : nothing}
      </div>
      <p class="total screen-only"><button @click=${() => this.game.goTo(number - 1)}>${gameText.tryAgain}</button></p>
      ${review.slips.length > 1 ? html`<p class="row">${gameText.slips}${review.slips.map(chip)}</p>` : nothing}`;
  }

  protected override view(): unknown {
    const { review } = this.game;
    if (!review) return nothing;
    return html`<div class="panel">
      <p role="status"><b>${gameText.review}.</b> ${reviewSentence(this.game, review)}</p>
      ${review.shown ? this.#slip(review, review.shown) : nothing}${statusOf(review.inquiry)}</div>`;
  }
}

define("nimlab-review", ReviewPanel);

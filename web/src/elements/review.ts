import { html, nothing, type TemplateResult } from "lit";
import type { BestMove } from "../api/types.ts";
import { type Scene, sceneOf } from "../boards/scene.ts";
import { whyText } from "../text/why.ts";
import { define } from "./base.ts";
import { subject } from "./game/status.ts";
import { Inquiry } from "./inquiry.ts";
import { Panel } from "./why/panel.ts";

/** A move from one N-position to another. */
interface Slip {
  before: Scene;
  better?: string;
}

/** After a game: each move that threw a win away, and what would have won. */
class Review extends Panel {
  #inquiry = new Inquiry(this);
  #reviewed: Scene | undefined;
  /** The loser had no winning move from this move on, counted from 1. */
  #lostSince = 0;
  /** In the order of the game. */
  #slips: Slip[] = [];
  /** At first the last slip, which decided the game. */
  #shown: Slip | undefined;

  protected override willUpdate(): void {
    if (this.scene === this.#reviewed) return;
    this.#reviewed = this.scene;
    this.#slips = [];
    this.#shown = undefined;
    this.#lostSince = 0;
    this.#lookBack(this.scene).catch((error) => this.fail(error));
  }

  /** Later positions are easier, so the search goes backwards. */
  async #lookBack({ start, moves, winner, turn }: Scene): Promise<void> {
    let nextWins = turn === winner;
    for (let count = moves.length - 1; count >= 0; count--) {
      const before = sceneOf(start, moves.slice(0, count));
      // A move to a lost position proves a win without any search.
      const wins: boolean =
        !nextWins ||
        (await this.#inquiry.analysis(before.position, { outcomeOnly: true })).outcome === "N";
      if (wins && nextWins) {
        const slip: Slip = { before };
        this.#slips.unshift(slip);
        this.#shown ??= slip;
        this.requestUpdate();
        const best = await this.#inquiry.result<BestMove>(["bestMoveJob", before.position, true]);
        if (best.proved) slip.better = best.move;
      }
      nextWins = wins;
      this.#lostSince = count + 1;
    }
    this.requestUpdate();
  }

  #chip(slip: Slip): TemplateResult {
    const count = slip.before.moves.length;
    const show = (): void => {
      this.#shown = slip;
      this.requestUpdate();
    };
    return html`<button aria-pressed=${slip === this.#shown} @click=${show}><b>${count + 1}</b> ${this.scene.moves[count]}</button>`;
  }

  protected override view(): TemplateResult {
    const { game, scene } = this;
    const loser = subject(game, 3 - (scene.winner ?? 0)).name;
    const slips = this.#slips;
    let [sentence, boards]: [string, unknown] = ["", nothing];
    if (this.#shown) {
      const { before, better } = this.#shown;
      const count = before.moves.length;
      const move = scene.moves[count];
      sentence = whyText.slip(subject(game, before.turn).name, count + 1, move, better);
      boards = html`<div class="boards">
          ${this.figure(before, [{ move, tone: before.turn === 1 ? "red" : "blue" }], whyText.played(move))}
          ${better ? this.figure(before, [{ move: better, tone: "win" }], whyText.better(better)) : nothing}
        </div>
        <p class="total screen-only"><button @click=${() => game.goTo(count)}>${whyText.goBack}</button></p>
        ${slips.length > 1 ? html`<p class="row">${whyText.slips}${slips.map((slip) => this.#chip(slip))}</p>` : nothing}`;
    } else if (this.#lostSince === 1) sentence = whyText.noSlip(loser);
    else if (this.#lostSince) sentence = whyText.lostSince(loser, this.#lostSince);
    return html`<div class="panel"><p role="status"><b>${whyText.review}.</b> ${sentence}</p>${boards}${this.#inquiry.status()}</div>`;
  }
}

define("nimlab-review", Review);

import { html, nothing, type TemplateResult } from "lit";
import { inWords } from "../boards/describe.ts";
import type { Advice } from "../boards/reasons.ts";
import { WhyState } from "../state/why.ts";
import { strategyWords } from "../text/strategy.ts";
import { whyText } from "../text/why.ts";
import { define } from "./base.ts";
import { Panel } from "./panel.ts";
import { statusOf } from "./search-status.ts";
import { StoreController } from "./store-controller.ts";
import { binaryColumns } from "./why/columns.ts";
import { pointable } from "./why/parts.ts";
import { regionTable } from "./why/regions.ts";
import { pointedAnswer, replyList } from "./why/replies.ts";
import { seriesWorking } from "./why/series.ts";
import { stepList } from "./why/steps.ts";
import { theftBoards } from "./why/theft.ts";

const MOST_MOVES_LISTED = 24;
const MOST_NIMBERS_LISTED = 16;

/** The reason behind the value of a game's position, tied to its board by highlighting. */
class WhyPanel extends Panel {
  readonly #tie = new StoreController<WhyState | undefined>(this, undefined);
  /** The listed move whose answer is drawn. */
  #shown: string | undefined;

  #winningMoves(why: WhyState): TemplateResult | typeof nothing {
    const { outcome, winning } = why;
    if (!outcome) return nothing;
    const words = { P: this.word("P"), N: this.word("N") };
    const chips = winning
      .slice(0, MOST_MOVES_LISTED)
      .map((move) => pointable(move, (on) => why.focus(on ? [{ move, tone: "win" }] : [])));
    const count = winning.length;
    const rest = count - chips.length;
    return html`<p>${whyText[outcome === "P" ? "allLose" : "someWin"](words)}</p>
      ${count ? html`<p class="row">${whyText[why.knowsEveryMove ? "winning" : "winningSoFar"]({ count })}${chips}${rest ? whyText.others({ count: rest }) : nothing}</p>` : nothing}`;
  }

  #strategy({ strategy, move }: Advice): TemplateResult {
    return html`<p><b>${strategyWords(strategy, "name")}</b> ${strategyWords(strategy, "rule")}
      ${move ? whyText.follow({ move }) : whyText.balanced}</p>`;
  }

  #show = (move: string | undefined): void => {
    this.#shown = move;
    this.requestUpdate();
  };

  protected override view(): TemplateResult {
    const { game } = this;
    this.#tie.store ??= new WhyState(game);
    const why = this.#tie.store;
    if (why.scene.winner) return html`<p class="panel">${whyText.over}</p>`;
    const { sentences, terms, areRegions, advice, theft } = why.reasons;
    const { mex } = why;
    const showsMex = mex && !why.hasTheorem && mex.values.length <= MOST_NIMBERS_LISTED;
    return html`<div class="panel">
      ${this.#winningMoves(why)} ${advice ? this.#strategy(advice) : nothing}
      ${sentences.length ? html`<p>${sentences.map(inWords).join(" ")}</p>` : nothing}
      ${stepList(why)}
      ${terms.length ? (areRegions ? regionTable : binaryColumns)(why) : nothing}
      ${seriesWorking(why)}
      ${theft ? theftBoards(why, theft, game.style) : replyList(why, game.style, this.word("P"), this.#shown, this.#show)}
      ${showsMex ? html`<p>${whyText.mex(mex)}</p>` : nothing}
      <p class="note screen-only" role="status">${pointedAnswer(why)}</p>
      ${statusOf(game.values.speakingFor(why.search))}
    </div>`;
  }
}

define("nimlab-why", WhyPanel);

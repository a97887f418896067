/** What a game says above and below its board. */

import { html, nothing, type TemplateResult } from "lit";
import { describeMove } from "../boards/describe.ts";
import type { GameState } from "../state/game.ts";
import { adviceOnSum, headline, story, verdict } from "../state/game-sentences.ts";
import { commonText } from "../text/common.ts";
import { gameText } from "../text/game.ts";
import { woven } from "../text/messages.ts";
import { statusOf } from "./search-status.ts";

/** Unless `offered`, it is for screen readers alone while there is nothing to press. */
export function status(game: GameState, offered: boolean): TemplateResult {
  const { winner, turn } = game.scene;
  const { canNudge } = game;
  return html`<div class="status ${offered || canNudge ? "" : "sr"}" part="status">
    <p class="headline side-${winner ?? turn}" role="status"><span class="disc"></span>${headline(game)}</p>
    ${canNudge ? html`<button class="screen-only" @click=${() => game.nudge()}>${gameText.moveNow}</button>` : nothing}
    <p class="note" role="status">${story(game)}</p>
  </div>`;
}

/** What stands under each part of a sum. */
export function partCaptions(game: GameState): TemplateResult[] {
  return game.values.parts.map((nimber) => {
    const value = html`<span class="badge">${nimber ?? "?"}</span>`;
    return html`<p class="note">${woven(gameText.partValue, { value })}</p>`;
  });
}

function sum(game: GameState): TemplateResult | typeof nothing {
  const { scene, values, analysis } = game;
  if (scene.parts.length > 1 && scene.misere)
    return html`<p class="sum note">${gameText.misereSum}</p>`;
  if (!values.parts.length) return nothing;
  const terms = values.parts.map((value) => value ?? "?").join(" \u2295 ");
  return html`<p class="sum note"><b dir="ltr">${terms} = ${analysis?.grundy ?? "?"}</b> ${adviceOnSum(game)}</p>`;
}

function hint({ scene, style, values }: GameState): TemplateResult {
  const move = values.hint;
  let found = move === null ? gameText.noMoveFound : "";
  if (move) {
    const description = describeMove(scene, move, style);
    found = description.includes(move)
      ? gameText.foundMove({ description })
      : gameText.foundNamedMove({ description, move });
  }
  return html`<span class="searching note">
    <button @click=${() => values.findHint()}>${gameText.findMove}</button>
    <span role="status">${found}</span></span>`;
}

/** Who wins, and the value. `toReview` is given while there is a review further down. */
export function verdictBox(
  game: GameState,
  word: (outcome: "P" | "N") => string,
  toReview?: () => void,
): TemplateResult | typeof nothing {
  const { analysis, values, scene } = game;
  const [sentence, valued] = [game.shows("verdict"), game.shows("grundy")];
  if (game.valuesShown && game.concealed)
    return html`<div class="verdict full" part="verdict"><p class="note">${gameText.concealed}</p></div>`;
  if (!sentence && !valued) return game.valuesShown ? statusOf(values) : nothing;
  const outcome = sentence && analysis?.outcome;
  const grundy = analysis?.grundy ?? html`<small>${commonText.notKnown}</small>`;
  const unlabelled =
    game.shows("moves") && !values.labelled && analysis?.outcome === "N" && !scene.winner;
  const slip = toReview && game.review?.slips.at(-1);
  return html`<div class="verdict ${analysis ? "" : "waiting"} ${sentence && valued ? "full" : ""}" part="verdict">
    ${
      sentence
        ? html`<p class="sentence">${slip ? gameText.decided({ number: slip.number }) : verdict(game)}
            ${toReview ? html`<button class="link screen-only" @click=${toReview}>${gameText.toReview}</button>` : nothing}</p>`
        : nothing
    }
    <p class="figures note">
      ${valued ? html`${commonText.grundy} <b class="grundy">${grundy}</b>` : nothing}
      ${outcome ? html`<span class="badge ${outcome}" title=${gameText[`outcome${outcome}`]}>${word(outcome)}</span>` : nothing}
    </p>
    ${valued ? sum(game) : nothing} ${unlabelled ? hint(game) : nothing} ${statusOf(values)}
  </div>`;
}

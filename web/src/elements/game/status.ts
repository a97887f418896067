/** The sentences of a game: whose turn it is, the rules, and who can force a win. */

import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "../../boards/scene.ts";
import { commonText, playerName } from "../../text/common.ts";
import { gameText, type Subject } from "../../text/game.ts";
import type { NimlabGame } from "../game.ts";
import type { PositionElement } from "../position-element.ts";

export function subject({ computerSide }: NimlabGame, player: number): Subject {
  if (!computerSide) return { name: playerName(player), isYou: false };
  const isYou = player !== computerSide;
  return { name: isYou ? gameText.you : gameText.computer, isYou };
}

function goal(scene: Scene): "last" | "misere" | "poison" {
  if (scene.misere) return "misere";
  return scene.parts.length === 1 && scene.parts[0].game === "chomp" ? "poison" : "last";
}

export function rulesOf({ scene, boardStyle: { look } }: PositionElement): string {
  const game = scene.parts.length > 1 ? "sum" : scene.parts[0].game;
  const inPencil = game === "cram" && (look === "dots" || look === "crosses");
  const move = gameText.rules[inPencil ? look : game];
  return `${move} ${scene.noMirror ? `${gameText.noMirror} ` : ""}${gameText.goal[goal(scene)]}`;
}

/** A move in Nim is put in words, since nothing on the table shows its name. */
function latestMove({ parts: [part, ...others], moves }: Scene, player: string): string {
  if (part.game !== "nim" || others.length) return gameText.played(player, moves[moves.length - 1]);
  const heap = part.heaps.findIndex((size, index) => size !== part.previous[index]);
  return gameText.took(player, part.previous[heap] - part.heaps[heap], heap + 1);
}

/** A headline, and under it the rules, the latest move or how the game ended. */
export function status(game: NimlabGame, remark: string, action: unknown): TemplateResult {
  const { scene } = game;
  const { winner, turn, moves } = scene;
  let headline =
    turn === game.computerSide ? gameText.thinking : gameText.turn(subject(game, turn));
  let detail = rulesOf(game);
  if (winner) {
    const end = goal(scene);
    headline = gameText.wins(subject(game, winner));
    detail = gameText.ending[end](subject(game, end === "last" ? winner : 3 - winner));
    if (!moves.length && end !== "poison") detail = gameText.ending.unplayed;
  } else if (moves.length) {
    // Someone who has not moved yet still needs the rules.
    const after = remark || (moves.length === 1 && game.computerSide === 1 ? detail : "");
    detail = `${latestMove(scene, subject(game, 3 - turn).name)} ${after}`;
  }
  return html`<div class="status ${game.offers("status") || action !== nothing ? "" : "sr"}" part="status">
    <p class="headline side-${winner ?? turn}" role="status"><span class="disc"></span>${headline}</p>
    ${action}
    <p class="note" role="status">${detail}</p>
  </div>`;
}

function sentence(game: NimlabGame): string {
  const { analysis } = game;
  const { turn, winner } = game.scene;
  if (winner) return gameText.over;
  const mover = subject(game, turn);
  if (!analysis?.outcome) return gameText.unknown;
  if (analysis.outcome === "P") return gameText.mustLose(subject(game, 3 - turn), mover);

  const { moves } = analysis;
  const counted = moves?.every(({ outcome }) => outcome);
  const wins = moves?.filter(({ outcome }) => outcome === "P").length;
  return gameText.canWin(mover, counted && wins ? wins : null);
}

export function verdict(game: NimlabGame): TemplateResult {
  const { analysis } = game;
  const outcome = game.shows("verdict") && analysis?.outcome;
  const grundy = analysis?.grundy ?? html`<small>${commonText.notKnown}</small>`;
  return html`
    ${game.shows("verdict") ? html`<p class="sentence">${sentence(game)}</p>` : nothing}
    <p class="figures note">
      ${game.shows("grundy") ? html`${commonText.grundy} <b class="grundy">${grundy}</b>` : nothing}
      ${outcome ? html`<span class="badge ${outcome}" title=${gameText.outcome[outcome]}>${game.word(outcome)}</span>` : nothing}
    </p>`;
}

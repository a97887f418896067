/** The sentences of a game: whose turn it is, the rules, and who can force a win. */

import { footprints, type Scene } from "../boards/scene.ts";
import { rules } from "../engine/index.ts";
import { playerName } from "../text/common.ts";
import { gameText } from "../text/game.ts";
import { gameWords } from "../text/games/index.ts";
import { say, type Values } from "../text/messages.ts";
import type { GameState } from "./game.ts";
import type { Review } from "./game-review.ts";

/** The sentences that have a form for you, for the computer and for a named player. */
type Saying = {
  [Key in keyof typeof gameText]: Key extends `player${infer Rest}` ? Rest : never;
}[keyof typeof gameText];

/** A game's own wording, unless it is one of a sum. */
function ownWords({ parts }: Scene, key: string, values?: Values): string | undefined {
  return parts.length > 1 ? undefined : gameWords(parts[0].game, key, values);
}

function about(game: GameState, side: number, saying: Saying, given: Values = {}): string {
  const { computerSide, scene } = game;
  const who = !computerSide ? "player" : side === computerSide ? "computer" : "you";
  const values = { player: playerName(side), other: playerName(3 - side), ...given };
  return ownWords(scene, who + saying, values) ?? say(`game.${who}${saying}`, values);
}

export function rulesOf(scene: Scene, look?: string): string {
  const usual = scene.parts.length > 1 ? gameText.sumMove : gameText.anyMove;
  const move = ownWords(scene, `move-${look}`) ?? ownWords(scene, "move") ?? usual;
  const goal = scene.misere ? gameText.lastLoses : (ownWords(scene, "goal") ?? gameText.lastWins);
  return [move, ...(scene.noMirror ? [gameText.noMirror] : []), goal].join(" ");
}

export function headline(game: GameState): string {
  const { winner, turn } = game.scene;
  return winner ? about(game, winner, "Win") : about(game, turn, "Turn");
}

function ending(game: GameState, winner: number): string {
  const { scene } = game;
  if (!scene.misere && ownWords(scene, "goal")) return about(game, 3 - winner, "Lost");
  if (!game.at) return gameText.unplayed;
  return scene.misere ? about(game, 3 - winner, "Lost") : about(game, winner, "MovedLast");
}

/** What stands under the headline: the rules, the latest move or how the game ended. */
export function story(game: GameState): string {
  const { scene, at } = game;
  const remarks = game.remarks.map((remark) => remark());
  if (scene.winner) return ending(game, scene.winner);
  const allRules = rulesOf(scene, game.style.look);
  if (!at) return remarks.join(" ") || allRules;

  const move = scene.moves[at - 1];
  const [first, second] = move.match(/\d+/g)?.map(Number) ?? [];
  // Someone who has not moved yet still needs the rules, and no-mirror bears on every move.
  if (at === 1 && game.computerSide === 1 && !remarks.length) remarks.push(allRules);
  else if (scene.noMirror) remarks.push(gameText.noMirror);
  return [about(game, 3 - scene.turn, "Played", { move, first, second }), ...remarks].join(" ");
}

export function verdict(game: GameState): string {
  const { turn, winner } = game.scene;
  const { outcome, moves } = game.analysis ?? {};
  if (winner) return gameText.over;
  if (!outcome) return gameText.unknown;
  if (outcome === "P") return about(game, turn, "MustLose");
  const isCounted = moves?.every((option) => option.outcome);
  const count = moves?.filter((option) => option.outcome === "P").length;
  return isCounted && count
    ? about(game, turn, "CanWinBy", { count })
    : about(game, turn, "CanWin");
}

/** What the labels on the board mean, while it has any. */
export function legend(game: GameState): string {
  const marks = game.valueMarks();
  if (!marks.length) return "";
  return marks.some(({ label }) => label === "+") ? gameText.legendOfPlus : gameText.legend;
}

/** How the parts of a sum stand, or a move that brings them back to 0. */
export function adviceOnSum(game: GameState): string {
  const { scene, analysis, values } = game;
  const total = analysis?.grundy;
  if (total === 0 && !scene.winner) return gameText.balanced;
  const move = analysis?.moves?.find(({ outcome }) => outcome === "P")?.move ?? values.hint;
  if (!move || !total || !game.shows("moves")) return "";
  const [[{ part }]] = footprints(scene.position, [move]);
  const from = values.parts[part];
  if (from === null) return "";
  return gameText.restore({ move, part: part + 1, from, to: rules.nimSum(from, total) });
}

export function reviewSentence(game: GameState, { shown, lostSince }: Review): string {
  const loser = 3 - (game.scene.winner ?? 0);
  if (shown) {
    const { before, number, move, better = "" } = shown;
    return about(game, before.turn, better ? "Missed" : "Slipped", { number, move, better });
  }
  if (!lostSince) return "";
  return lostSince === 1
    ? `${about(game, loser, "NeverCould")} ${gameText.noSlip}`
    : `${about(game, loser, "LostSince", { number: lostSince })} ${gameText.earlierUnknown}`;
}

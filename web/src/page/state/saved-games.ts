import { type Keeper, readStored } from "../../state/keeper.ts";
import type { Session } from "./link.ts";

/** A game in which a person has moved or, with no moves, a position that was drawn. */
export interface SavedGame extends Pick<Session, "start" | "line" | "opponent" | "first"> {
  family: string;
}

/** Past either limit the oldest go. */
export const MOST_SAVED = 100;
const MOST_CHARACTERS = 500_000;

/** Whether one can get from `whole` to `part` by taking moves back. */
function holds(whole: SavedGame, part: SavedGame): boolean {
  const hasSameSides = !part.line.length || whole.first === part.first;
  const isBeginning = part.line.every((move, index) => move === whole.line[index]);
  return whole.start === part.start && hasSameSides && isBeginning;
}

function isSavedGame(game: Partial<SavedGame> | null): game is SavedGame {
  if (!Array.isArray(game?.line)) return false;
  const texts = [game.start, game.family, game.opponent, game.first, ...game.line];
  return texts.every((text) => typeof text === "string");
}

/**
 * The reader's games and drawings, the latest first. The browser's history cannot be trusted with
 * them, since a step after Back wipes what lay ahead. Each change starts from what is stored, so
 * that two tabs add to one list.
 */
export class SavedGames {
  readonly #keeper: Keeper;
  #text: string | null = null;
  #games: SavedGame[] = [];
  /** What a later release has stored is left alone. */
  #writable = true;

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
  }

  get all(): readonly SavedGame[] {
    const text = this.#keeper.read();
    if (text === this.#text) return this.#games;
    const stored = readStored(text);
    this.#text = text;
    this.#writable = !!stored;
    this.#games = Array.isArray(stored?.games) ? stored.games.filter(isSavedGame) : [];
    return this.#games;
  }

  /** Adds a game in place of its own beginnings, and of `outdated`. Says whether it was new. */
  add(game: SavedGame, outdated?: SavedGame): boolean {
    const rest = this.all.filter((other) => !outdated || !holds(outdated, other));
    const held = rest.find((other) => holds(other, game));
    const latest = held && held.line.length > game.line.length ? held : game;
    let room = MOST_CHARACTERS;
    this.#games = [latest, ...rest.filter((other) => !holds(latest, other))]
      .slice(0, MOST_SAVED)
      .filter(({ start, line }) => {
        room -= start.length + line.join().length;
        return room >= 0;
      });
    if (this.#writable) this.#keeper.write(JSON.stringify({ version: 1, games: this.#games }));
    // If the write was refused, the list goes on in memory.
    this.#text = this.#keeper.read();
    return !held;
  }
}

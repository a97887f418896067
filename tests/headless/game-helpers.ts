import { sceneOf } from "../../web/src/boards/scene.ts";
import { ready } from "../../web/src/engine/index.ts";
import type { Browser } from "../../web/src/page/state/browser.ts";
import { PlaygroundState } from "../../web/src/page/state/playground.ts";
import { type GameSettings, GameState } from "../../web/src/state/game.ts";
import type { Keeper } from "../../web/src/state/keeper.ts";
import type { Store } from "../../web/src/state/store.ts";

await ready();

/** Resolves when a store has come to a state. */
export function until(store: Store, holds: () => unknown) {
  return new Promise<void>((resolve) => {
    const check = () => holds() && resolve();
    store.subscribe(check);
    check();
  });
}

/** A game whose computer does not pause. Its searches end with the test. */
export function newGame(context, position: string, settings: Partial<GameSettings> = {}) {
  const game = new GameState(0);
  context.after(() => game.setPresence("away"));
  game.configure(settings);
  game.load(sceneOf(position));
  return game;
}

export function keeper(text: string | null = null): Keeper {
  return {
    read: () => text,
    write(written) {
      text = written;
      return true;
    },
  };
}

/** A tab of a browser with the playground in it. Nothing searches, so the computer never moves. */
export class Tab implements Browser {
  page: PlaygroundState;
  entries: string[];
  index = 0;
  passing = keeper();

  constructor(
    fragment = "",
    public lasting = keeper(),
  ) {
    this.entries = [fragment];
    this.reload();
  }

  get game() {
    return this.page.game;
  }

  replace(fragment: string) {
    this.entries[this.index] = fragment;
  }

  turnPage() {
    this.entries = [...this.entries.slice(0, this.index + 1), this.entries[this.index++]];
  }

  visit(fragment: string) {
    this.turnPage();
    this.replace(fragment);
    this.page.follow(fragment);
  }

  go(step: number) {
    if (this.entries[this.index + step] === undefined) return;
    this.index += step;
    this.page.follow(this.entries[this.index]);
  }

  reload() {
    const game = new GameState();
    game.setPresence("away");
    this.page = new PlaygroundState(game, this, this.entries[this.index]);
  }

  play(...moves: string[]) {
    for (const move of moves) this.game.setLine([...this.game.scene.moves, move]);
  }
}

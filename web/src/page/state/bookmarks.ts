import { type Keeper, readStored } from "../../state/keeper.ts";

/** Where the reader was in each family of games and in each view, to come back to. */
export class Bookmarks {
  readonly #keeper: Keeper;
  readonly #places: Map<string, unknown>;

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
    this.#places = new Map(Object.entries(readStored(keeper.read())?.places ?? {}));
  }

  get(name: string): string | undefined {
    const place = this.#places.get(name);
    return typeof place === "string" ? place : undefined;
  }

  set(name: string, place: string): void {
    if (place === this.get(name)) return;
    this.#places.set(name, place);
    this.#keeper.write(JSON.stringify({ version: 1, places: Object.fromEntries(this.#places) }));
  }
}

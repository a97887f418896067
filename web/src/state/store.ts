/** Whether a view of the state is on screen, in the page but out of sight, or not in a page. */
export type Presence = "seen" | "unseen" | "away";

/**
 * State that views can follow. A store may own others: their changes and failures count as its
 * own, and they share its presence.
 */
export class Store {
  readonly #listeners = new Set<() => void>();
  /** Each owned store, with the function that ends the subscription to it. */
  readonly #owned = new Map<Store, () => void>();
  #presence: Presence = "seen";
  #failure: unknown;

  get presence(): Presence {
    return this.#presence;
  }

  /** The error that ended work in the background, here or in an owned store. */
  get failure(): unknown {
    return this.#failure ?? [...this.#owned.keys()].find((store) => store.failure)?.failure;
  }

  /** Calls `listener` after each change, until the function returned is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  setPresence(presence: Presence): void {
    if (presence === this.#presence) return;
    this.#presence = presence;
    for (const store of this.#owned.keys()) store.setPresence(presence);
    this.presenceChanged();
  }

  protected presenceChanged(): void {}

  protected notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  protected fail(error: unknown): void {
    this.#failure = error;
    this.notify();
  }

  protected recover(): void {
    this.#failure = undefined;
  }

  protected own<Owned extends Store>(store: Owned): Owned {
    this.#owned.get(store)?.();
    const unsubscribe = store.subscribe(() => this.notify());
    this.#owned.set(store, unsubscribe);
    store.setPresence(this.#presence);
    return store;
  }

  /** Lets go of an owned store, whose searches end. */
  protected disown(store: Store): void {
    this.#owned.get(store)?.();
    this.#owned.delete(store);
    store.setPresence("away");
  }
}

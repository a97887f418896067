import type { ReactiveController } from "lit";
import type { Store } from "../state/store.ts";
import type { NimlabElement } from "./base.ts";

/**
 * Ties a store to an element's life: a change redraws the element, a failure shows in its place,
 * and the store's searches follow whether it is on screen and in the page.
 */
export class StoreController<State extends Store | undefined> implements ReactiveController {
  readonly #host: NimlabElement;
  #store: State;
  #unsubscribe: (() => void) | undefined;

  constructor(host: NimlabElement, store: State) {
    this.#host = host;
    this.#store = store;
    store?.setPresence("away");
    host.addController(this);
  }

  get store(): State {
    return this.#store;
  }

  /** The searches of the store that is replaced end. */
  set store(store: State) {
    if (store === this.#store) return;
    this.hostDisconnected();
    this.#store = store;
    if (this.#host.isConnected) this.hostConnected();
    else store?.setPresence("away");
  }

  hostConnected(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.#store?.subscribe(() => this.#host.requestUpdate());
    this.#tellPresence();
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
    this.#store?.setPresence("away");
  }

  /** Only after the view, which may have replaced the question that failed. */
  hostUpdated(): void {
    const failure = this.#store?.failure;
    if (failure && !this.#host.failed) this.#host.fail(failure);
    this.#tellPresence();
  }

  #tellPresence(): void {
    const { isConnected, failed, visible } = this.#host;
    this.#store?.setPresence(!isConnected || failed ? "away" : visible ? "seen" : "unseen");
  }
}

/** Ties a store to an element for good, and returns it. */
export function tie<State extends Store>(host: NimlabElement, store: State): State {
  return new StoreController(host, store).store;
}

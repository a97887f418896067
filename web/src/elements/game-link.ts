import type { GameState } from "../state/game.ts";

const states = new WeakMap<object, GameState>();

export function linkGame(element: Element, state: GameState): void {
  states.set(element, state);
}

/** The state that a `<nimlab-game>` shows, for other views to follow. */
export function gameStateOf(element: Element | null | undefined): GameState | undefined {
  return element ? states.get(element) : undefined;
}

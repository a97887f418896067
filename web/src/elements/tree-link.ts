import type { TreeState } from "../state/tree.ts";

const states = new WeakMap<object, TreeState>();

export function linkTree(element: Element, state: TreeState): void {
  states.set(element, state);
}

/** The state that a `<nimlab-tree>` shows, once it shows one. */
export function treeStateOf(element: Element | null | undefined): TreeState | undefined {
  return element ? states.get(element) : undefined;
}

// A tree's state as its element would hold it.

import { ready } from "../../web/src/engine/index.ts";
import { type TreeListeners, TreeState } from "../../web/src/state/tree.ts";
import { type Followed, rootsOf, treeSettings } from "../../web/src/state/tree-settings.ts";
import { lineTo } from "../../web/src/tree/outline.ts";

await ready();

/** Resolves once the tree has its shape and the values that it wants. */
export async function settled(state: TreeState) {
  do await new Promise((resolve) => setTimeout(resolve));
  while (!state.failure && (state.growing || state.inquiry.running));
  if (state.failure) throw state.failure;
  return state;
}

export function show(state: TreeState, attributes: Record<string, string>, game?: Followed) {
  state.show(rootsOf(attributes.position, attributes.moves), treeSettings(attributes, game));
  return settled(state);
}

export async function tree(attributes: Record<string, string>, listeners?: TreeListeners) {
  return show(new TreeState(listeners), attributes);
}

export const lines = ({ shown }: TreeState) => shown.map((each) => lineTo(each).join(" "));

/** The edge at the end of a line of moves from the first root. */
export function edgeAt(state: TreeState, line: string) {
  let edge = { to: state.shown[0] };
  for (const move of line.split(" "))
    edge = edge.to.options.find(({ moves }) => moves.includes(move));
  return edge;
}

export function textsOf({ shapes }): string[] {
  return shapes.flatMap((shape) => (shape.kind === "group" ? textsOf(shape) : (shape.text ?? [])));
}

/** The pairs of cards, stubs and names of moves that overlap, and those that leave the figure. */
export function faultsOf({ cards, edges, stubs, width, height }) {
  const boxes = [
    ...[...cards.values(), ...stubs].map(({ box }) => box),
    ...edges.filter(({ lines }) => lines.length).map(({ label }) => label),
  ];
  const overlap = (a, b) =>
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;
  return boxes.flatMap((box, index) => {
    const isInside =
      box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    return isInside ? boxes.slice(0, index).filter((other) => overlap(box, other)) : [box];
  });
}

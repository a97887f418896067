/** A grown tree with its moves named. Each node is shown as the twin that one line of play reaches. */

import type { Graph, GraphNode } from "../engine/graph.ts";
import type { Growth } from "./growth.ts";

export interface Shown {
  node: GraphNode;
  /** What the line through `via` leaves. The moves of `options` are named on it. */
  position: string;
  via?: Edge;
  /** The node under which it was first met, and so is listed for keyboards and screen readers. */
  parent?: Shown;
  level: number;
  options: Edge[];
  /** The edges that lead here. */
  above: Edge[];
  /** The number of moves that could be shown and are not. */
  more: number;
}

export interface Edge {
  from: Shown;
  to: Shown;
  moves: string[];
  /** What the first of the moves leaves. */
  position: string;
}

/** The nodes, breadth first. `via` holds the parents whose lines are to be followed. */
export function outline(graph: Graph, growth: Growth, via: Map<GraphNode, GraphNode>): Shown[] {
  const all = new Map<GraphNode, Shown>();
  const waiting = new Map<GraphNode, number>();
  for (const [node, options] of growth.nodes) {
    const { position, moves: more } = node;
    all.set(node, { node, position, level: 0, options: [], above: [], more });
    for (const option of options) waiting.set(option, (waiting.get(option) ?? 0) + 1);
  }
  const ranks = new Map([...all.values()].map((shown, index) => [shown, index]));
  const rankOf = ({ from }: Edge): number => ranks.get(from) as number;

  // A node's turn comes after those of all its parents, whose moves are then named.
  const turns = [...graph.roots];
  for (const node of turns) {
    const shown = all.get(node) as Shown;
    const [first] = shown.above.sort((a, b) => rankOf(a) - rankOf(b));
    shown.via = shown.above.find(({ from }) => from.node === via.get(node)) ?? first;
    shown.position = shown.via?.position ?? node.position;
    shown.parent = first?.from;
    shown.level = first ? first.from.level + 1 : 0;
    // A twin of a huge position may not have been read as far as the move to this node.
    if (!first && !graph.roots.includes(node)) all.delete(node);

    for (const child of growth.nodes.get(node) as GraphNode[]) {
      const left = (waiting.get(child) as number) - 1;
      waiting.set(child, left);
      if (!left) turns.push(child);
      if (all.has(node)) join(graph, growth, shown, all.get(child) as Shown);
    }
    if (shown.options.length && growth.decided.has(node)) shown.more = 0;
  }
  return [...all.values()];
}

function join(graph: Graph, { steps }: Growth, from: Shown, to: Shown): void {
  const option = graph.optionsAt(from.node, from.position).get(to.node);
  const step = steps
    .get(from.node)
    ?.find((step) => step.node === to.node && step.from === from.position);
  const position = (step ?? option)?.position;
  if (position === undefined) return;
  const moves = [...new Set([...(step ? [step.move] : []), ...(option?.moves ?? [])])];
  const edge = { from, to, moves, position };
  from.options.push(edge);
  to.above.push(edge);
  from.more -= moves.length;
}

/** The edges of the line from the root to a node. */
export function trailTo(shown: Shown): Edge[] {
  const edges: Edge[] = [];
  for (let edge = shown.via; edge; edge = edge.from.via) edges.push(edge);
  return edges.reverse();
}

export function lineTo(shown: Shown): string[] {
  return trailTo(shown).map(({ moves }) => moves[0]);
}

/** Whether the edges to a node bring more than one position together. */
export function hasTwins({ above, position }: Shown): boolean {
  return above.some((edge) => edge.position !== position || edge.moves.length > 1);
}

/** The options that are listed under this node, rather than under another of their parents. */
export function childrenOf(shown: Shown): Shown[] {
  return shown.options.map(({ to }) => to).filter(({ parent }) => parent === shown);
}

/** In the order of a nested list. */
export function inReadingOrder(all: Shown[]): Shown[] {
  const order: Shown[] = [];
  const stack = all.filter(({ parent }) => !parent).reverse();
  for (let shown = stack.pop(); shown; shown = stack.pop()) {
    order.push(shown);
    stack.push(...childrenOf(shown).reverse());
  }
  return order;
}

/** An order in which every node comes after all of its options. */
export function fromLeavesUp(all: Shown[]): Shown[] {
  const waiting = new Map(all.map((shown) => [shown, shown.options.length]));
  const order = inReadingOrder(all).filter(({ options }) => !options.length);
  for (const shown of order) {
    for (const { from } of shown.above) {
      const left = (waiting.get(from) as number) - 1;
      waiting.set(from, left);
      if (!left) order.push(from);
    }
  }
  return order;
}

/** The value of `branches` that shows just these nodes, in this order and as these twins. */
export function branchesOf(all: Shown[]): string {
  const hasSeveralRoots = all.some(({ node }) => node.tree > 0);
  const lines: string[] = [];
  const write = ({ from, moves }: Edge): void => {
    const tree = hasSeveralRoots ? [`#${from.node.tree + 1}`] : [];
    lines.push([...tree, ...lineTo(from), moves[0]].join(" "));
  };
  const lastInto = new Map<Shown, Edge>();
  const stack = all.flatMap(({ parent, options }) => (parent ? [] : options)).reverse();
  for (let edge = stack.pop(); edge; edge = stack.pop()) {
    const { to } = edge;
    lastInto.set(to, edge);
    if (to.via === edge && to.options.length) stack.push(...[...to.options].reverse());
    else write(edge);
  }
  // Of the lines that end at a node, the last names it.
  for (const [{ via, options }, edge] of lastInto) {
    if (via && via !== edge && !options.length) write(via);
  }
  return lines.join("; ");
}

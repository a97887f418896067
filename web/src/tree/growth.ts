/** Chooses which nodes and edges of a graph are shown. */

import type { BestMove } from "../api/types.ts";
import type { Graph, GraphNode, Step } from "../engine/graph.ts";
import type { Plan } from "./branches.ts";

/** No tree on a page ever has more, whatever is opened. */
export const MOST_NODES = 5000;
/** A tree has at most this many edges more than the nodes that it may have. */
export const EXTRA_EDGES = 2000;
/** How many options a node with very many shows at first, and how many more each time. */
export const OPTIONS_AT_ONCE = 24;
/** A node with no more options than this shows them all. */
const FEW_OPTIONS = 40;
/** A lesson shows every option of a node with no more moves than this. */
const MOST_MOVES_IN_LESSON = 1000;

export interface GrowthOptions {
  /** Nodes above this level are open, as long as no more than `maxNodes` are shown. */
  depth: number;
  maxNodes: number;
  /** Whether nodes are to have all their options, so that their values can be worked out. */
  whole: boolean;
  plan?: Plan;
  /** How many options to show of the nodes that the reader has opened or closed. */
  chosen?: Map<GraphNode, number>;
  /** Options that go before their siblings. */
  favoured?: Set<GraphNode>;
  /** Given this, only a winning strategy is shown. */
  bestMove?: (position: string) => Promise<BestMove | null>;
  signal?: AbortSignal;
}

export interface Growth {
  /** Every node that is shown, breadth first, with the options that are. */
  nodes: Map<GraphNode, GraphNode[]>;
  /** The moves that are to name a node's edges, ahead of others with the same effect. */
  steps: Map<GraphNode, Step[]>;
  /** The nodes of a strategy for which one winning move is all that there is to show. */
  decided: Set<GraphNode>;
  /** Whether a limit has kept something closed: `maxNodes`, or the one that holds for all trees. */
  cut: "max-nodes" | "limit" | null;
}

/** Sorts enough of a node's moves to show `count` options: all of them, unless that takes long. */
export function readOptions(graph: Graph, node: GraphNode, count: number): Promise<void> {
  const areMany = node.moves > 60_000 / (node.position.length + 100);
  return graph.read(node, () => areMany && node.options.size >= count);
}

/** The `count` with which a node opens as usual. */
export const USUAL = -1;

async function firstOptions(
  graph: Graph,
  node: GraphNode,
  count: number,
  { whole, favoured }: GrowthOptions,
): Promise<GraphNode[]> {
  const all = whole && node.moves <= MOST_MOVES_IN_LESSON;
  await readOptions(graph, node, all ? Infinity : Math.max(count, OPTIONS_AT_ONCE));
  const options = [...node.options.keys()];
  if (favoured?.size) options.sort((a, b) => +favoured.has(b) - +favoured.has(a));
  if (count !== USUAL) return options.slice(0, count);
  const isFew = node.sorted === node.moves && options.length <= FEW_OPTIONS;
  return all || isFew ? options : options.slice(0, OPTIONS_AT_ONCE);
}

export async function grow(graph: Graph, options: GrowthOptions): Promise<Growth> {
  const { depth, plan, chosen, bestMove, signal } = options;
  const growth: Growth = {
    nodes: new Map(graph.roots.map((root) => [root, []])),
    steps: new Map(plan?.steps),
    decided: new Set(),
    cut: null,
  };
  const { nodes, steps, decided } = growth;
  const levels = new Map(graph.roots.map((root) => [root, 0]));
  /** The nodes that open down to `depth`. */
  const free = new Set(plan ? plan.continued : graph.roots);
  // What the author or the reader has asked for by name takes none of this room.
  let nodeRoom = options.maxNodes - nodes.size;
  let edgeRoom = options.maxNodes + EXTRA_EDGES;
  let edges = 0;

  /** Adds edges from `node`, all of them or none. */
  const attach = (node: GraphNode, wanted: GraphNode[], isAsked: boolean): void => {
    const kept = nodes.get(node) as GraphNode[];
    const level = levels.get(node) as number;
    let added = wanted.filter((option) => !kept.includes(option));
    // A root opens however little room there is, with fewer options if need be.
    const isSqueezed = !isAsked && !level && added.length > nodeRoom;
    if (isSqueezed) added = added.slice(0, Math.max(0, Math.floor(nodeRoom)));
    const fresh = added.filter((option) => !nodes.has(option));
    if (nodes.size + fresh.length > MOST_NODES || edges + added.length > MOST_NODES + EXTRA_EDGES) {
      growth.cut = "limit";
      return;
    }
    if (!isAsked) {
      nodeRoom -= fresh.length;
      edgeRoom -= added.length;
      const isOver = (fresh.length > 0 && nodeRoom < 0) || edgeRoom < 0;
      if (isOver || isSqueezed) growth.cut ??= "max-nodes";
      if (isOver) return;
    }
    edges += added.length;
    kept.push(...added);
    for (const option of fresh) {
      nodes.set(option, []);
      levels.set(option, level + 1);
      queue.push(option);
    }
  };

  const queue = [...graph.roots];
  const visited = new Set<GraphNode>();
  for (const node of queue) {
    visited.add(node);
    const asked = chosen?.get(node);
    const opens = free.has(node) && (levels.get(node) as number) < depth && !growth.cut;
    const count = asked ?? (opens ? USUAL : 0);
    const planned = asked === 0 ? [] : (plan?.steps.get(node) ?? []).map((step) => step.node);
    if (!node.moves || !(count || planned.length)) continue;

    const best = await bestMove?.(node.position);
    const wins = best?.outcome === "N";
    let others = await firstOptions(graph, node, count, options);
    signal?.throwIfAborted();
    if (wins && best.proved && !planned.length) {
      const step = graph.step(node, node.position, best.move);
      steps.set(node, [step]);
      others = [step.node];
    } else if (bestMove && best?.outcome !== "P") others = [];
    if (wins) decided.add(node);

    attach(node, planned, true);
    attach(node, others, asked !== undefined);
    for (const option of free.has(node) ? others : []) {
      // One that a line without a star has reached sooner is looked at again.
      if (!free.has(option) && visited.has(option)) queue.push(option);
      free.add(option);
    }
  }
  return growth;
}

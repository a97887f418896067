/** `gameTree`: the positions that play can reach, with their values. */

import { Graph, type GraphNode, MERGES } from "../engine/graph.ts";
import { readyToSearch } from "../engine/index.ts";
import { startProving, type Values } from "../engine/values.ts";
import { jobOptions } from "./options.ts";
import type { GameTree, GameTreeOptions } from "./types.ts";

/** A node with more moves than this is never expanded. */
const MOST_MOVES = 10_000;
/** Finding the nodes may take half of a time limit, and at least this long. */
const LEAST_GROWTH_MS = 250;

/** The game tree from a position, breadth first. A node is expanded wholly or not at all. */
export async function gameTree(position: string, options?: GameTreeOptions): Promise<GameTree> {
  const search = jobOptions(position, options);
  const depth = atLeast(0, "depth", options?.depth ?? Infinity);
  const maxNodes = atLeast(1, "maxNodes", options?.maxNodes ?? 10_000);
  const maxEdges = atLeast(0, "maxEdges", options?.maxEdges ?? 250_000);
  const merge = options?.merge ?? "shape";
  if (!MERGES.includes(merge)) throw new TypeError(`merge must be one of: ${MERGES.join(", ")}.`);
  await readyToSearch();
  const [start, { timeLimitMs = Infinity }] = [performance.now(), search];
  const grownBy = start + Math.max(timeLimitMs / 2, LEAST_GROWTH_MS);

  const graph = new Graph([position], merge);
  const found = new Map([[graph.roots[0], { id: 0, level: 0, expanded: false }]]);
  const edges: GameTree["edges"] = [];
  const overflow = ({ options }: GraphNode): GameTree["cut"] => {
    const fresh = [...options.keys()].filter((option) => !found.has(option));
    if (found.size + fresh.length > maxNodes) return "nodes";
    return edges.length + options.size > maxEdges ? "edges" : undefined;
  };
  const isLate = (): boolean => !!search.signal?.aborted || performance.now() > grownBy;
  let cut: GameTree["cut"];
  // A map is iterated as it grows, which makes it the queue.
  for (const [node, entry] of found) {
    entry.expanded = !node.moves;
    if (entry.expanded || entry.level >= depth || (cut && cut !== "moves")) continue;
    if (node.moves > MOST_MOVES) {
      cut = "moves";
      continue;
    }
    // The root gets its first page of moves however short the time is.
    await graph.read(node, () => !!overflow(node) || (node.sorted + entry.id > 0 && isLate()));
    const limit = overflow(node) ?? (node.sorted < node.moves ? "time" : undefined);
    cut = limit ?? cut;
    entry.expanded = !limit;
    for (const { node: child, moves } of limit ? [] : node.options.values()) {
      const to = found.get(child) ?? { id: found.size, level: entry.level + 1, expanded: false };
      found.set(child, to);
      edges.push({ from: entry.id, to: to.id, moves });
    }
    node.options.clear();
  }

  const values: Values = new Map();
  const positions = [...found.keys()].map((node) => node.position);
  await startProving(positions, values, {
    ...search,
    timeLimitMs: start + timeLimitMs - performance.now(),
  }).result;
  const nodes = [...found].map(([{ position }, { id, expanded }]) => {
    const { outcome = null, grundy = null } = values.get(position) ?? {};
    return { id, position, outcome, grundy, expanded };
  });
  return { nodes, edges, ...(cut && { cut }) };
}

function atLeast(least: number, name: string, value: number): number {
  if ((Number.isInteger(value) || value === Infinity) && value >= least) return value;
  throw new TypeError(`${name} must be a whole number of at least ${least}, or Infinity.`);
}

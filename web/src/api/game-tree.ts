/** `gameTree`: the positions that play can reach, with their values. */

import { readyToSearch } from "../engine/index.ts";
import { Graph, type GraphNode, MERGES } from "../tree/graph.ts";
import { startProving, type Values } from "../tree/values.ts";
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
  const merge = options?.merge ?? "shape";
  if (!MERGES.includes(merge)) throw new TypeError(`merge must be one of: ${MERGES.join(", ")}.`);
  await readyToSearch();
  const [start, { timeLimitMs = Infinity }] = [performance.now(), search];
  const grownBy = start + Math.max(timeLimitMs / 2, LEAST_GROWTH_MS);

  const graph = new Graph(position, merge);
  const found = new Map([[graph.root, { id: 0, level: 0, expanded: false }]]);
  const edges: GameTree["edges"] = [];
  const overflows = (node: GraphNode): boolean =>
    found.size + node.options.filter((option) => !found.has(option.node)).length > maxNodes;
  const isCutShort = (): boolean => !!search.signal?.aborted || performance.now() > grownBy;
  let growing = true;
  // A map is iterated as it grows, which makes it the queue.
  for (const [node, entry] of found) {
    entry.expanded = !node.moves;
    if (!growing || entry.level >= depth || node.moves > MOST_MOVES) continue;
    await graph.read(node, () => overflows(node) || (node.sorted > 0 && isCutShort()));
    entry.expanded = node.sorted === node.moves && !overflows(node);
    growing = entry.expanded && !isCutShort();
    for (const { node: child, moves } of entry.expanded ? node.options : []) {
      const to = found.get(child) ?? { id: found.size, level: entry.level + 1, expanded: false };
      found.set(child, to);
      edges.push({ from: entry.id, to: to.id, moves });
    }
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
  return { nodes, edges };
}

function atLeast(least: number, name: string, value: number): number {
  if ((Number.isInteger(value) || value === Infinity) && value >= least) return value;
  throw new TypeError(`${name} must be a whole number of at least ${least}, or Infinity.`);
}

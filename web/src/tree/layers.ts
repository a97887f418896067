// Sorts a graph without cycles into layers, orders each layer, and spaces it out.
//
// Layers of slots alternate with layers of links. A slot is a node, or a lane that carries edges
// past a layer; a link joins two slots and makes room for a label. All edges to one node share
// its lanes, which keeps the whole tree of a Nim game down to a few hundred slots.

/** Something that takes up `breadth` in its layer, centred on `at`. */
export interface Item {
  breadth: number;
  at: number;
}

export interface Slot extends Item {
  rank: number;
  above: Link[];
  below: Link[];
}

export interface Link extends Item {
  from: Slot;
  to: Slot;
}

export interface Layers {
  /** The slots of each rank, in order. */
  ranks: Slot[][];
  /** The slot of each node. */
  nodes: Slot[];
  /** The link that bears each edge's label. From there, lanes lead on to the edge's end. */
  edges: Link[];
  /** Everything lies between 0 and this. */
  breadth: number;
}

const LANE_BREADTH = 10;
const TREE_GAP = 14;
const ORDERING_SWEEPS = 3;
const SPACING_SWEEPS = 8;

/** Lays out nodes of the given breadths. Each root's tree stands beside the one before. */
export function arrange(
  breadths: number[],
  edges: { from: number; to: number; breadth: number }[],
): Layers {
  const nodes = breadths.map((breadth) => newSlot(breadth, 0));
  rankByLongestPath(nodes, edges);
  const laneInto = new Map<Slot, Slot>();
  const links = edges.map(({ from, to, breadth }) => {
    let end = nodes[to];
    while (end.rank > nodes[from].rank + 1) {
      const lane =
        laneInto.get(end) ?? join(newSlot(LANE_BREADTH, end.rank - 1), end, LANE_BREADTH).from;
      laneInto.set(end, lane);
      end = lane;
    }
    return join(nodes[from], end, breadth);
  });
  const ranks: Slot[][] = [];
  let next = 0;
  for (const root of nodes.filter(({ rank }) => !rank)) {
    const own = inDepthFirstOrder(root);
    untangle(own);
    spread(own);
    const items = own.flat().flatMap((slot): Item[] => [slot, ...slot.below]);
    const low = items.reduce((low, { at, breadth }) => Math.min(low, at - breadth / 2), Infinity);
    const shift = next + (next && TREE_GAP) - low;
    for (const item of items) {
      item.at += shift;
      next = Math.max(next, item.at + item.breadth / 2);
    }
    for (const [index, rank] of own.entries()) ranks[index] = [...(ranks[index] ?? []), ...rank];
  }
  return { ranks, nodes, edges: links, breadth: next };
}

function newSlot(breadth: number, rank: number): Slot {
  return { breadth, rank, at: 0, above: [], below: [] };
}

function join(from: Slot, to: Slot, breadth: number): Link {
  const link = { from, to, breadth, at: 0 };
  from.below.push(link);
  to.above.push(link);
  return link;
}

function rankByLongestPath(nodes: Slot[], edges: { from: number; to: number }[]): void {
  const below = nodes.map((): number[] => []);
  const waiting = nodes.map(() => 0);
  for (const { from, to } of edges) {
    below[from].push(to);
    waiting[to]++;
  }
  const turns = [...nodes.keys()].filter((index) => !waiting[index]);
  for (const from of turns) {
    for (const to of below[from]) {
      nodes[to].rank = Math.max(nodes[to].rank, nodes[from].rank + 1);
      if (!--waiting[to]) turns.push(to);
    }
  }
}

/** This order has no crossings if nothing is merged. */
function inDepthFirstOrder(root: Slot): Slot[][] {
  const ranks: Slot[][] = [];
  const seen = new Set<Slot>();
  const stack = [root];
  for (let slot = stack.pop(); slot; slot = stack.pop()) {
    if (seen.has(slot)) continue;
    seen.add(slot);
    ranks[slot.rank] ??= [];
    slot.at = ranks[slot.rank].push(slot) - 1;
    stack.push(...slot.below.map(({ to }) => to).reverse());
  }
  return ranks;
}

function mean<T>(items: T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0) / items.length;
}

/** The barycentre heuristic. Meanwhile `at` is a slot's index; one with no neighbours keeps it. */
function untangle(ranks: Slot[][]): void {
  const reorder = (rank: Slot[], side: "above" | "below", end: "from" | "to"): void => {
    const movable = rank.filter((slot) => slot[side].length > 0);
    const places = movable.map((slot) => slot.at);
    for (const slot of movable) slot.at = mean(slot[side], (link) => link[end].at);
    movable.sort((a, b) => a.at - b.at);
    movable.forEach((slot, index) => {
      slot.at = places[index];
      rank[slot.at] = slot;
    });
  };
  for (let sweep = 0; sweep < ORDERING_SWEEPS; sweep++) {
    for (const rank of ranks) reorder(rank, "above", "from");
    for (const rank of [...ranks].reverse()) reorder(rank, "below", "to");
  }
  for (const rank of ranks) reorder(rank, "above", "from");
  for (const slot of ranks.flat()) slot.below.sort((a, b) => a.to.at - b.to.at);
}

/** Pulls children under their parents and parents over their children, in turn. */
function spread(ranks: Slot[][]): void {
  const fans = ranks.map((rank) => rank.flatMap((slot) => slot.below));
  const middle = ({ below, at }: Slot): number =>
    below.length ? (below[0].at + below[below.length - 1].at) / 2 : at;
  for (let sweep = 0; sweep < SPACING_SWEEPS; sweep++) {
    ranks.forEach((rank, index) => {
      if (index > 0) settle(rank, (slot) => mean(slot.above, (link) => link.at));
      // A fan moves as a whole, so that it keeps the spread that its subtrees need.
      settle(fans[index], (link) => link.at + link.from.at - middle(link.from));
    });
    for (let index = ranks.length - 1; index >= 0; index--) {
      settle(fans[index], (link) => link.to.at);
      settle(ranks[index], middle);
      gather(ranks[index]);
    }
  }
}

/** A leaf has no subtree to make room for, so it slides towards its parent as far as it can. */
function gather(rank: Slot[]): void {
  for (const sign of [1, -1]) {
    const slots = sign > 0 ? rank : [...rank].reverse();
    slots.forEach((slot, index) => {
      if (slot.below.length || slot.above.length !== 1) return;
      const before = slots[index - 1];
      const free = before ? sign * before.at + (before.breadth + slot.breadth) / 2 : -Infinity;
      slot.at = sign * Math.min(sign * slot.at, Math.max(free, sign * slot.above[0].from.at));
    });
  }
}

/** Puts items as near to their wishes as order and breadths allow, by pooling adjacent violators. */
function settle<T extends Item>(items: T[], wish: (item: T) => number): void {
  const pools: { count: number; shift: number }[] = [];
  let edge = 0;
  const packed = items.map((item) => {
    const centre = edge + item.breadth / 2;
    edge += item.breadth;
    let pool = { count: 1, shift: wish(item) - centre };
    for (let last = pools.at(-1); last && last.shift > pool.shift; last = pools.at(-1)) {
      const count = last.count + pool.count;
      pool = { count, shift: (last.shift * last.count + pool.shift * pool.count) / count };
      pools.pop();
    }
    pools.push(pool);
    return centre;
  });
  let index = 0;
  for (const { count, shift } of pools) {
    for (const end = index + count; index < end; index++) items[index].at = packed[index] + shift;
  }
}

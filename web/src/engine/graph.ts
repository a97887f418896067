/** The part of one or more game trees that has been looked at, with merged positions as one node. */

import type { Branch } from "../generated/bindings.js";
import { rules } from "./loader.ts";
import { nextTurn } from "./next-turn.ts";

export const MERGES = ["none", "symmetry", "shape"] as const;
export type Merge = (typeof MERGES)[number];

/** Positions that are merged are twins. A node has the text of the first that was met. */
export interface GraphNode {
  id: number;
  /** The index of its root. Trees share no node. */
  tree: number;
  position: string;
  /** The options found so far, in the order of their first moves. */
  options: Map<GraphNode, GraphOption>;
  /** The number of legal moves, and how many of them have been sorted into `options`. */
  moves: number;
  sorted: number;
}

export interface GraphOption {
  node: GraphNode;
  moves: string[];
  /** What the first of the moves leaves: the node's own position, or a twin of it. */
  position: string;
}

/** One named move, from one of a node's twins. */
export interface Step {
  from: string;
  move: string;
  position: string;
  node: GraphNode;
}

/** Moves are read in pages of about this many characters, so that no step takes long. */
const PAGE_TEXT = 4000;
const SLICE_MS = 30;
/** A tree this small is read with no rest, so that it has its size when it is first painted. */
const SMALL_TREE_EFFORT = 20_000;

export class Graph {
  readonly roots: GraphNode[];
  readonly #merge: Merge;
  readonly #byKey = new Map<string, GraphNode>();
  readonly #twins = new Map<string, GraphNode>();
  #count = 0;
  #restAt = performance.now() + SLICE_MS;
  /** The characters of all the positions that have been sorted. */
  #effort = 0;

  /** Throws a `NotationError`. */
  constructor(texts: string[], merge: Merge) {
    this.#merge = merge;
    this.roots = texts.map((text, tree) =>
      this.#create(tree, rules.canonical(text), rules.moveCount(text)),
    );
  }

  /** Sorts `parent`'s moves into options until `enough`, and lets the page breathe meanwhile. */
  async read(parent: GraphNode, enough: () => boolean): Promise<void> {
    while (parent.sorted < parent.moves && !enough()) {
      const before = parent.sorted;
      this.#readPage(parent);
      this.#effort += (parent.sorted - before) * parent.position.length;
      if (this.#effort < SMALL_TREE_EFFORT || performance.now() < this.#restAt) continue;
      await nextTurn();
      this.#restAt = performance.now() + SLICE_MS;
    }
  }

  /** The options of `node` that have been read, with the moves named on its twin `position`. */
  optionsAt(node: GraphNode, position: string): Map<GraphNode, GraphOption> {
    if (position === node.position) return node.options;
    const key = `${node.tree} ${position}`;
    const twin = this.#twins.get(key) ?? this.#create(node.tree, position, node.moves);
    this.#twins.set(key, twin);
    for (let before = -1; before < twin.sorted && twin.sorted < node.sorted; ) {
      before = twin.sorted;
      this.#readPage(twin);
    }
    return twin.options;
  }

  /** Plays a move from `node`'s twin `from`, without reading the others. Throws if it is illegal. */
  step(node: GraphNode, from: string, move: string): Step {
    const branch = rules.treeBranch(from, this.#merge, move);
    return { from, move: branch.move, position: branch.position, node: this.#child(node, branch) };
  }

  #readPage(parent: GraphNode): void {
    const count = Math.ceil(PAGE_TEXT / (parent.position.length + 20));
    for (const branch of rules.treeBranches(parent.position, this.#merge, parent.sorted, count)) {
      const node = this.#child(parent, branch);
      const option = parent.options.get(node) ?? { node, moves: [], position: branch.position };
      parent.options.set(node, option);
      option.moves.push(branch.move);
      parent.sorted++;
    }
  }

  #child({ id, tree }: GraphNode, branch: Branch): GraphNode {
    const key = this.#merge === "none" ? `${id} ${branch.move}` : `${tree} ${branch.key}`;
    const node = this.#byKey.get(key) ?? this.#create(tree, branch.position, branch.moves);
    this.#byKey.set(key, node);
    return node;
  }

  #create(tree: number, position: string, moves: number): GraphNode {
    return { id: this.#count++, tree, position, moves, options: new Map(), sorted: 0 };
  }
}

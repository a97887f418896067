/** The part of a game tree that has been looked at, with merged positions as one node. */

import type { Merge } from "../api/types.ts";
import { rules } from "../engine/index.ts";
import { nextTurn } from "../engine/next-turn.ts";

export interface GraphNode {
  position: string;
  /** The moves from the root to `position` itself, rather than to a twin of it. */
  line: string[];
  /** The options found so far. */
  options: GraphOption[];
  /** The number of legal moves, and how many of them have been sorted into `options`. */
  moves: number;
  sorted: number;
}

export interface GraphOption {
  node: GraphNode;
  moves: string[];
}

export const MERGES: Merge[] = ["none", "symmetry", "shape"];

/** Moves are read in pages of about this many characters, so that no step takes long. */
const PAGE_TEXT = 4000;
const SLICE_MS = 30;

export class Graph {
  readonly root: GraphNode;
  readonly #merge: Merge;
  #byKey = new Map<string, GraphNode>();
  #restAt = performance.now() + SLICE_MS;

  /** Throws a `NotationError`. */
  constructor(text: string, merge: Merge) {
    this.#merge = merge;
    this.root = newNode({ position: rules.canonical(text), moves: rules.moveCount(text) }, []);
  }

  /** Sorts `parent`'s moves into options until `enough`, and lets the page breathe meanwhile. */
  async read(parent: GraphNode, enough: () => boolean): Promise<void> {
    while (parent.sorted < parent.moves && !enough()) {
      this.#readPage(parent);
      if (performance.now() < this.#restAt) continue;
      await nextTurn();
      this.#restAt = performance.now() + SLICE_MS;
    }
  }

  #readPage(parent: GraphNode): void {
    const count = Math.ceil(PAGE_TEXT / (parent.position.length + 20));
    for (const branch of rules.treeBranches(parent.position, this.#merge, parent.sorted, count)) {
      const twin = this.#byKey.get(branch.key);
      const node = twin ?? newNode(branch, [...parent.line, branch.move]);
      if (this.#merge !== "none") this.#byKey.set(branch.key, node);
      const option = twin && parent.options.find((other) => other.node === twin);
      if (option) option.moves.push(branch.move);
      else parent.options.push({ node, moves: [branch.move] });
      parent.sorted++;
    }
  }
}

function newNode(
  { position, moves }: { position: string; moves: number },
  line: string[],
): GraphNode {
  return { position, moves, line, options: [], sorted: 0 };
}

/** One set of roots under one way of merging: all that is known of it, and all that was done to it. */

import type { BestMove } from "../api/types.ts";
import type { Scene } from "../boards/scene.ts";
import { Graph, type GraphNode } from "../engine/graph.ts";
import type { Values } from "../engine/values.ts";
import { weightOf } from "../tree/boards.ts";
import { type Plan, planOf } from "../tree/branches.ts";
import { type Growth, type GrowthOptions, grow } from "../tree/growth.ts";
import type { Shown } from "../tree/outline.ts";
import type { Label } from "../tree/paint.ts";
import { Work } from "./tree-lesson.ts";
import type { Family } from "./tree-reasons.ts";
import { isLesson, type TreeSettings } from "./tree-settings.ts";

/** The most options whose values are listed for a node that does not show them all. */
export const MOST_LISTED = 100;

/** What the reader has made of the tree under one mode, depth and choice of branches. */
export interface Browsing {
  plan?: Plan;
  chosen: Map<GraphNode, number>;
  favoured: Set<GraphNode>;
  via: Map<GraphNode, GraphNode>;
  selected?: GraphNode;
}

function remembered<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

export class Subject {
  readonly graph: Graph;
  readonly values: Values = new Map();
  readonly #weight: number;
  readonly #bestMoves = new Map<string, BestMove | null>();
  readonly #browsings = new Map<string, Browsing>();
  readonly #works = new Map<string, Work>();

  constructor(roots: Scene[], { merge }: TreeSettings) {
    const positions = roots.map(({ position }) => position);
    this.graph = new Graph(positions, merge);
    this.#weight = weightOf(roots);
  }

  /** Throws if `branches` holds a wrong move. */
  browsing({ mode, depth, maxNodes, branches }: TreeSettings): Browsing {
    return remembered(this.#browsings, `${mode} ${depth} ${maxNodes} ${branches}`, () => {
      const plan = planOf(this.graph, branches);
      return { plan, chosen: new Map(), favoured: new Set(), via: new Map(plan?.via) };
    });
  }

  work({ mode, values }: TreeSettings): Work {
    return remembered(this.#works, `${mode} ${values === "outcome"}`, () => new Work());
  }

  grow(
    settings: TreeSettings,
    search: Required<GrowthOptions>["bestMove"],
    signal?: AbortSignal,
  ): Promise<Growth> {
    const { mode, depth, maxNodes } = settings;
    const bestMove = async (position: string): Promise<BestMove | null> => {
      const best = this.#bestMoves.get(position) ?? (await search(position));
      this.#bestMoves.set(position, best);
      return best;
    };
    return grow(this.graph, {
      ...this.browsing(settings),
      depth,
      maxNodes: maxNodes / this.#weight,
      whole: isLesson(mode),
      bestMove: mode === "strategy" ? bestMove : undefined,
      signal,
    });
  }

  /** What is proved about a node, whether or not the reader may see it yet. */
  proved({ position }: GraphNode): Label | undefined {
    const { outcome, grundy = null } = this.values.get(position) ?? {};
    return outcome ? { outcome, grundy } : undefined;
  }

  /** The moves are named as on the node's edges, where it has them. */
  family({ node, position, options: edges }: Shown): Family {
    const read = [...this.graph.optionsAt(node, position).values()];
    const moves = new Map(
      read.slice(0, MOST_LISTED).map((option) => [option.node, option.moves[0]]),
    );
    for (const edge of edges) moves.set(edge.to.node, edge.moves[0]);
    return {
      label: this.proved(node),
      moves: node.moves,
      complete: node.sorted === node.moves && moves.size >= read.length,
      options: [...moves].map(([option, move]) => ({ move, label: this.proved(option) })),
    };
  }
}

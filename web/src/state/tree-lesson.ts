/** Labelling a tree from the leaves up, either as a show or as an exercise. */

import type { GraphNode } from "../engine/graph.ts";
import { fromLeavesUp, type Shown } from "../tree/outline.ts";

/** What the reader has done. It outlasts any one outline of the tree. */
export class Work {
  readonly labelled = new Set<GraphNode>();
  /** The wrong answers at each node. */
  readonly slips = new Map<GraphNode, number>();
}

export class Lesson {
  /** The nodes that have all their options in the tree. The others' labels are given. */
  readonly order: Shown[];
  readonly #asked: Set<GraphNode>;
  readonly #work: Work;

  constructor(all: Shown[], work: Work = new Work()) {
    this.order = fromLeavesUp(all).filter(({ more }) => !more);
    this.#asked = new Set(this.order.map(({ node }) => node));
    this.#work = work;
  }

  get done(): number {
    return this.order.filter((shown) => !this.hides(shown)).length;
  }

  /** The first node without a label, whose options therefore all have theirs. */
  get next(): Shown | undefined {
    return this.order.find((shown) => this.hides(shown));
  }

  get slips(): number {
    return [...this.#work.slips.values()].reduce((sum, count) => sum + count, 0);
  }

  slipsAt({ node }: Shown): number {
    return this.#work.slips.get(node) ?? 0;
  }

  hides({ node }: Shown): boolean {
    return this.#asked.has(node) && !this.#work.labelled.has(node);
  }

  isDue(shown: Shown): boolean {
    return this.hides(shown) && !shown.options.some(({ to }) => this.hides(to));
  }

  /** Records an answer, and returns the number of tries at this node. */
  record({ node }: Shown, correct: boolean): number {
    const { labelled, slips } = this.#work;
    const attempts = (slips.get(node) ?? 0) + 1;
    if (correct) labelled.add(node);
    else slips.set(node, attempts);
    return attempts;
  }

  labelFirst(count: number): void {
    const { labelled, slips } = this.#work;
    labelled.clear();
    slips.clear();
    for (const { node } of this.order.slice(0, count)) labelled.add(node);
  }
}

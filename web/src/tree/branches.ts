/** The lines of play that an author has chosen to show. */

import { splitMoves } from "../boards/scene.ts";
import type { Graph, GraphNode, Step } from "../engine/graph.ts";
import { causeOf, WordedError } from "../text/failure.ts";
import { treeText } from "../text/tree.ts";

export interface Plan {
  /** The steps from each node, in the author's order, and one for each option. */
  steps: Map<GraphNode, Step[]>;
  /** The nodes at which a line ends in a star. */
  continued: Set<GraphNode>;
  /** The parent that names each node: that of the last line to go on from it, or else to end at it. */
  via: Map<GraphNode, GraphNode>;
}

const MOST_CHARACTERS = 500_000;

/** The entries of a list with semicolons. Those inside brackets belong to a name. */
function entriesOf(list: string): string[] {
  const entries = [""];
  let depth = 0;
  for (const letter of list) {
    if ("{(".includes(letter)) depth++;
    if ("})".includes(letter) && depth) depth--;
    if (letter === ";" && !depth) entries.push("");
    else entries[entries.length - 1] += letter;
  }
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** Reads the attribute `branches`. Throws a message that names a wrong move. */
export function planOf(graph: Graph, branches: string): Plan | undefined {
  if (branches.length > MOST_CHARACTERS)
    throw new WordedError(() => treeText.longBranches({ most: MOST_CHARACTERS }));
  const lines = entriesOf(branches);
  if (!lines.length) return undefined;
  const plan: Plan = { steps: new Map(), continued: new Set(), via: new Map() };
  const passed = new Set<GraphNode>();
  const known = new Map<string, Step>();

  const walk = (root: GraphNode, moves: string[]): { steps: Step[]; error?: unknown } => {
    const steps: Step[] = [];
    try {
      for (const move of moves) {
        const { node, position } = steps.at(-1) ?? { node: root, position: root.position };
        const key = `${node.id} ${move} ${position}`;
        const step = known.get(key) ?? graph.step(node, position, move);
        known.set(key, step);
        steps.push(step);
      }
      return { steps };
    } catch (error) {
      return { steps, error };
    }
  };
  const add = (root: GraphNode, steps: Step[], isContinued: boolean): void => {
    let parent = root;
    for (const step of steps) {
      const { node } = step;
      const siblings = plan.steps.get(parent) ?? [];
      plan.steps.set(parent, siblings);
      if (!siblings.some((other) => other.node === node)) siblings.push(step);
      const goesOn = isContinued || step !== steps.at(-1);
      if (goesOn || !passed.has(node)) plan.via.set(node, parent);
      if (goesOn) passed.add(node);
      parent = node;
    }
    if (isContinued) plan.continued.add(parent);
  };

  for (const line of lines) {
    const [, tree, list, star] = /^(?:#(\d+))?(.*?)([*\u2217]?)$/s.exec(line) as string[];
    const roots = graph.roots.filter((root) => !tree || root.tree + 1 === Number(tree));
    if (!roots.length) throw new WordedError(() => treeText.noSuchTree({ line, tree }));
    const moves = splitMoves(list);
    const walks = roots.map((root) => ({ root, ...walk(root, moves) }));
    const legal = walks.filter(({ error }) => !error);
    for (const { root, steps } of legal) add(root, steps, !!star);
    if (legal.length) continue;
    const [{ steps, error }] = walks.sort((a, b) => b.steps.length - a.steps.length);
    throw new WordedError(() =>
      treeText.badMove({ move: moves[steps.length], line, cause: causeOf(error) }),
    );
  }
  return plan;
}

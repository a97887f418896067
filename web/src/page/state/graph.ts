/** A drawing or a digraph being edited. Each edit is written as notation, for the parser to judge. */

import { vertexName } from "../../api/digraph-of.ts";
import { contentsOf, type Part, sceneOf } from "../../boards/scene.ts";
import { editorText as text } from "../../text/editor.ts";
import { causeOf } from "../../text/failure.ts";
import { freshName, type Refusal } from "./diagram.ts";

export type Link = [from: string, to: string];

export interface Graph {
  /** A digraph has arrows and tokens. A drawing has edges, which hold on to the ground. */
  isDirected: boolean;
  names: string[];
  links: Link[];
  tokens: string[];
}

export const GROUND = "0";

export function graphOf(part: Part): Graph {
  const { names, links, sizes } = contentsOf(part);
  return {
    isDirected: part.game === "digraph",
    names,
    links: links.map(([from, to]) => [names[from], names[to]]),
    tokens: sizes.flatMap((count, vertex) => Array(count).fill(names[vertex])),
  };
}

export function linkName({ isDirected }: Graph, link: Link): string {
  return link.join(isDirected ? "->" : "-");
}

function notationOf(graph: Graph): string {
  const links = graph.links.map((link) => linkName(graph, link));
  return graph.isDirected
    ? `digraph ${[...graph.names, ...links].join(", ")}, at ${graph.tokens}`
    : `hackenbush ${links.join(", ") || "empty"}`;
}

function judged(graph: Graph): string | Refusal {
  if (graph.isDirected && !graph.tokens.length) return { reason: () => text.lastToken };
  try {
    return sceneOf(notationOf(graph)).position;
  } catch (error) {
    return { reason: () => causeOf(error) };
  }
}

/** Drops the edges that have lost their way to the ground, as a cut does. */
function settled(graph: Graph): Graph {
  if (graph.isDirected) return graph;
  const standing = new Set([GROUND]);
  for (const vertex of standing) {
    for (const link of graph.links) if (link.includes(vertex)) standing.add(link[0]).add(link[1]);
  }
  return { ...graph, links: graph.links.filter(([from]) => standing.has(from)) };
}

/** With one more link. A name that is new makes a vertex, and an empty one gets a fresh name. */
export function withLink(graph: Graph, written: Link): string | Refusal {
  const names = [...graph.names];
  const [from, to] = written.map((typed) => {
    const name = vertexName(typed.trim() || freshName({ names }));
    if (name !== undefined && !names.includes(name)) names.push(name);
    return name;
  });
  if (from === undefined || to === undefined) return { reason: () => text.badName };
  if (graph.isDirected && graph.links.some((link) => link[0] === from && link[1] === to))
    return { reason: () => text.repeatedArrow({ from, to }) };
  return judged({ ...graph, links: [...graph.links, [from, to]] });
}

export function withoutLink(graph: Graph, index: number): string | Refusal {
  return judged(settled({ ...graph, links: graph.links.toSpliced(index, 1) }));
}

export function withoutVertex(graph: Graph, name: string): string | Refusal {
  const others = (names: string[]): string[] => names.filter((other) => other !== name);
  const links = graph.links.filter((link) => !link.includes(name));
  const [names, tokens] = [others(graph.names), others(graph.tokens)];
  return judged(settled({ ...graph, names, links, tokens }));
}

export function withToken(graph: Graph, name: string): string | Refusal {
  return judged({ ...graph, tokens: [...graph.tokens, name] });
}

export function withoutToken(graph: Graph, name: string): string | Refusal {
  return judged({ ...graph, tokens: graph.tokens.toSpliced(graph.tokens.indexOf(name), 1) });
}

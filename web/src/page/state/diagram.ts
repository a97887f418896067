/** A Hasse diagram being edited. Each edit is written as notation, for the parser to judge. */

import { contentsOf, type Scene, sceneOf } from "../../boards/scene.ts";
import { editorText as text } from "../../text/editor.ts";
import { causeOf } from "../../text/failure.ts";
import type { Phrase } from "../../text/messages.ts";

export type Relation = [lower: string, upper: string];

export interface Diagram {
  /** In the order of the scene's elements. */
  names: string[];
  covers: Relation[];
}

export function diagramOf({ parts }: Scene): Diagram {
  const { names, links } = contentsOf(parts[0]);
  return { names, covers: links.map(([lower, upper]) => [names[lower], names[upper]]) };
}

/** `a<=a` names an element without any chance of being read as the name of a generator. */
export function notationOf({ names, covers }: Diagram): string {
  const relations = [
    ...names.map((name) => `${name}<=${name}`),
    ...covers.map((it) => it.join("<")),
  ];
  return `poset ${relations.join(", ") || "empty"}`;
}

/** Takes one element out, and joins the lines that ran through it. */
export function without(diagram: Diagram, name: string): Diagram {
  const { names, covers } = diagram;
  const above = covers.filter(([lower]) => lower === name).map(([, upper]) => upper);
  const rerouted = ([lower, upper]: Relation): Relation[] =>
    (upper === name ? above : [upper]).map((end) => [lower, end]);
  return {
    ...diagram,
    names: names.filter((other) => other !== name),
    covers: covers.filter(([lower]) => lower !== name).flatMap(rerouted),
  };
}

/** A shortest way up the lines of the diagram, both ends included. */
function wayUp({ covers }: Diagram, from: string, to: string): string[] | undefined {
  const ways = new Map([[from, [from]]]);
  for (const [reached, way] of ways) {
    for (const [lower, upper] of covers) {
      if (lower === reached && !ways.has(upper)) ways.set(upper, [...way, upper]);
    }
  }
  return ways.get(to);
}

/** The first of a to z, then a2 to z2 and so on, that is not in use. */
export function freshName({ names }: Pick<Diagram, "names">): string {
  for (let index = 0; ; index++) {
    const name =
      String.fromCharCode(97 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26) + 1);
    if (!names.includes(name)) return name;
  }
}

/** Why an edit was not made, and the cycle that it would have closed. */
export interface Refusal {
  reason: Phrase;
  cycle?: string[];
}

function judged(diagram: Diagram): string | Refusal {
  try {
    return sceneOf(notationOf(diagram)).position;
  } catch (error) {
    return { reason: () => causeOf(error) };
  }
}

/** The name as the notation reads it, unless it reads it as relations, as a sum or not at all. */
function canonicalName(typed: string): string | undefined {
  try {
    const scene = sceneOf(notationOf({ names: [typed], covers: [] }));
    const { names } = diagramOf(scene);
    return scene.parts.length === 1 && names.length === 1 ? names[0] : undefined;
  } catch {
    return undefined;
  }
}

/** The notation with one more element. With no name, it gets a fresh one. */
export function withElement(diagram: Diagram, written: string): string | Refusal {
  const typed = written.trim() || freshName(diagram);
  const name = canonicalName(typed);
  if (name === undefined) {
    const isWord = /^[a-z]+$/i.test(typed) && canonicalName(`_${typed}`);
    return { reason: () => (isWord ? text.reserved({ name: typed }) : text.badName) };
  }
  if (diagram.names.includes(name)) return { reason: () => text.taken({ name }) };
  return judged({ ...diagram, names: [...diagram.names, name] });
}

export function withRelation(diagram: Diagram, [lower, upper]: Relation): string | Refusal {
  const cycle = wayUp(diagram, upper, lower);
  if (cycle) return { reason: () => text.cycle({ cycle: [...cycle, upper].join(" < ") }), cycle };
  if (wayUp(diagram, lower, upper)) return { reason: () => text.implied({ lower, upper }) };
  return judged({ ...diagram, covers: [...diagram.covers, [lower, upper]] });
}

/** An author's own game, explored state by state and written as a digraph. */

import { ready, rules } from "../engine/index.ts";
import { nextTurn } from "../engine/next-turn.ts";

/** The limits of the notation, at which exploring stops. No arrow is shorter than `a->b, `. */
const MOST_STATES = 10_000;
const MOST_ARROWS = Math.floor(262_144 / 6);
/** A state that grows with each move is stopped long before it fills the memory. */
const LONGEST_STATE = 10_000;
const DEEPEST_STATE = 100;
const SLICE_MS = 30;

/** The states that play can reach, as JSON, and the indices of each one's options. */
interface Explored {
  states: string[];
  options: number[][];
}

function quoted(text: string): string {
  return text.length > 60 ? `${text.slice(0, 59)}\u2026` : text;
}

/** JSON with sorted keys, so that equal states have one text. What JSON would change is refused. */
function jsonOf(value: unknown, depth = 0): string {
  const inner = (item: unknown): string => jsonOf(item, depth + 1);
  if (depth > DEEPEST_STATE)
    throw new RangeError(`A state holds itself, or is past the limit of ${DEEPEST_STATE} levels.`);
  if (Array.isArray(value)) return `[${Array.from(value, inner)}]`;
  if (value === null || /^(string|boolean)$/.test(typeof value) || Number.isFinite(value))
    return JSON.stringify(value);
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind !== "Object") {
    const found = typeof value === "number" || value === undefined ? value : `a ${kind}`;
    throw new TypeError(`A state must be a JSON value, but one holds ${found}.`);
  }
  const fields = Object.entries(value as object).filter(([, item]) => item !== undefined);
  return `{${fields.map(([key, item]) => `${inner(key)}:${inner(item)}`).sort()}}`;
}

/** Calls the author's function on a copy of the state, which it may therefore change. */
function ask<State>(what: string, call: (state: State) => unknown, state: string): unknown {
  try {
    return call(JSON.parse(state));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${what} threw at the state ${quoted(state)}: ${reason}`, { cause });
  }
}

async function explore<State>(start: State, next: (state: State) => State[]): Promise<Explored> {
  const indices = new Map<string, number>();
  const indexOf = (state: unknown): number => {
    const json = jsonOf(state);
    if (json.length > LONGEST_STATE)
      throw new RangeError(`A state is past the limit of ${LONGEST_STATE} characters of JSON.`);
    if (!indices.has(json) && indices.set(json, indices.size).size > MOST_STATES)
      throw new RangeError(
        `The game is past the limit of ${MOST_STATES} states, at ${quoted(json)}. Does play end?`,
      );
    return indices.get(json) as number;
  };
  indexOf(start);
  const options: number[][] = [];
  let [arrows, restedAt] = [0, Date.now()];
  for (const state of indices.keys()) {
    const found = ask("next", next, state);
    if (!Array.isArray(found))
      throw new TypeError(`next must return an array of states, but did not at ${quoted(state)}.`);
    options.push([...new Set(Array.from(found, indexOf))]);
    arrows += options[options.length - 1].length;
    if (arrows > MOST_ARROWS)
      throw new RangeError(`The game is past the limit of ${MOST_ARROWS} moves in all.`);
    if (Date.now() - restedAt < SLICE_MS) continue;
    await nextTurn();
    restedAt = Date.now();
  }
  return { states: [...indices.keys()], options };
}

/** The name as the notation reads it, if it reads it as one name. */
export function vertexName(name: unknown): string | undefined {
  if (typeof name !== "string" && typeof name !== "number") return undefined;
  try {
    const { names } = rules.contents(`digraph ${name}, at ${name},`) as { names: string[] };
    return names.length === 1 && !/[+>]/.test(`${name}`) ? names[0] : undefined;
  } catch {
    return undefined;
  }
}

/** `5` for 5, and `(1,2)` for `[1, 2]` or `{ a: 1, b: 2 }`. */
function plainName(state: unknown): string {
  return state && typeof state === "object"
    ? `(${Object.values(state).map(plainName)})`
    : String(state);
}

function chosenNames<State>(states: string[], name: (state: State) => string): string[] {
  const owners = new Map<string, string>();
  for (const state of states) {
    const given = ask("name", name, state);
    const own = vertexName(given);
    if (own === undefined)
      throw new TypeError(
        `"${quoted(String(given))}" cannot name the state ${quoted(state)}. A name is letters, digits and _, or a list such as (1,2).`,
      );
    const other = owners.get(own);
    if (other !== undefined)
      throw new TypeError(
        `The states ${quoted(other)} and ${quoted(state)} share the name ${own}.`,
      );
    owners.set(own, state);
  }
  return [...owners.keys()];
}

/** The canonical notation. The parser finds any cycle, and names it. */
function written({ options }: Explored, names: string[]): string {
  const arrows = options.flatMap((all, from) => all.map((to) => `${names[from]}->${names[to]}`));
  const text = `digraph ${arrows.join(", ") || names[0]}, at ${names[0]}`;
  try {
    return rules.sceneOf(text, []).position;
  } catch (cause) {
    // The place is in a text that the author never saw.
    throw new RangeError((cause as Error).message.replace(/ \(at .*\)$/, "."), { cause });
  }
}

/**
 * The game in which `next` gives the states that one move leads to, as `digraph` notation with a
 * token on `start`. States are JSON values, and play must end.
 */
export async function digraphOf<State>(
  start: State,
  next: (state: State) => State[],
  options?: { name?: (state: State) => string },
): Promise<string> {
  const name = options?.name;
  if (typeof next !== "function") throw new TypeError("next must be a function.");
  if (name != null && typeof name !== "function") throw new TypeError("name must be a function.");
  await ready();
  const game = await explore(start, next);
  if (name) return written(game, chosenNames(game.states, name));
  try {
    return written(game, chosenNames(game.states, plainName));
  } catch (error) {
    if ((Object(error).cause as { kind?: string })?.kind === "graph-cycle") throw error;
    // The states make no names, or names that are too long for the notation.
    return written(
      game,
      game.states.map((_, index) => index.toString(36)),
    );
  }
}

/** The types of the public API. */

import type { Analysis, Outcome } from "../engine/answers.ts";

export type { AnalysedMove, Analysis, BestMove, LegalMove, Outcome } from "../engine/answers.ts";

/** The P-positions (a, b, c) of three-row Chomp for one a, as c - b for b = a, a + 1, ... */
export interface ThreeRowChomp {
  /** The differences up to the cycle. */
  differences: number[];
  /** The differences that repeat from there on; empty if the list is finite. */
  cycle: number[];
}

/** The values of a pattern, from n = 0 on. */
export interface Sequence {
  /** `null` where the value is not proved, or where the text is no position. */
  values: (number | null)[];
  /** Both numbers are as small as possible. Unless it is `proved`, it has only been seen so far. */
  period: { start: number; length: number; proved: boolean } | null;
}

/** How a search is run. */
export interface Options {
  /** Who wins is enough, which is much cheaper than the value. */
  outcomeOnly?: boolean;
  /** Also analyse the position after each legal move. */
  moves?: boolean;
  /** `false` uses no stored results. */
  book?: boolean;
  /** After this time, resolve with what is proved so far. */
  timeLimitMs?: number;
  /** Cancels the call, which then rejects with an `AbortError`. */
  signal?: AbortSignal;
  /** Called about ten times a second during a long search. */
  onProgress?: (soFar: Analysis & { nodes: number }) => void;
}

/** The error for bad or oversized text, or an illegal move. */
export interface NotationError extends Error {
  name: "NotationError";
  /** The place of the fault, in UTF-16 units of the text as given. */
  offset: number;
  /** A word for the cause, such as `"unknown-game"`, that later releases keep. */
  kind: string;
  /** The texts that fill the message, by name. */
  values: Record<string, string>;
}

/** Which positions of a game tree count as one node. */
export type Merge = "none" | "symmetry" | "shape";

export interface GameTreeOptions extends Options {
  /** Only nodes fewer than this many moves from the root are expanded. Default: no limit. */
  depth?: number;
  /** Default: 10,000. */
  maxNodes?: number;
  /** Default: 250,000. */
  maxEdges?: number;
  /** Default: "shape". */
  merge?: Merge;
}

export interface GameTree {
  /** The root comes first. `expanded` says that every move of the node is on one of its edges. */
  nodes: {
    id: number;
    position: string;
    outcome: Outcome;
    grundy: number | null;
    expanded: boolean;
  }[];
  /** Between ids. The moves are named on the `from` position. */
  edges: { from: number; to: number; moves: string[] }[];
  /** Present if a limit left a node above `depth` unexpanded. "moves": it has too many of them. */
  cut?: "nodes" | "edges" | "moves" | "time";
}

/** A translation: sections of messages, in i18next's JSON format, version 4. */
export type Messages = Record<string, Record<string, string | null>>;

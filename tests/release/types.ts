// Uses every type of the first release. It is compiled against dist/types, and never run.

import type * as N from "nimlab";

type Outcome = "N" | "P" | null;
type Move = { move: string; position: string };
type Valued = { outcome: Outcome; grundy: number | null };
type Analysis = Valued & {
  position: string;
  basis: string | null;
  status: string;
  moves?: (Move & Valued)[];
};
type Tree = {
  nodes: (Valued & { id: number; position: string; expanded: boolean })[];
  edges: { from: number; to: number; moves: string[] }[];
};
type ThreeRows = { differences: number[]; cycle: number[] };

export const options: N.Options = {
  outcomeOnly: true,
  moves: true,
  book: false,
  timeLimitMs: 1,
  signal: new AbortController().signal,
  onProgress: (_soFar: Analysis & { nodes: number }) => {},
};
export const merges: N.Merge[] = ["none", "symmetry", "shape"];
export const treeOptions: N.GameTreeOptions = { ...options, depth: 1, maxNodes: 1, merge: "none" };
export const bases: N.Analysis["basis"][] = ["search", "theorem", "book", null];
export const statuses: N.Analysis["status"][] = [
  "done",
  "running",
  "out-of-time",
  "out-of-memory",
  "too-large",
];

/** Results may gain fields, so they are only read. */
export function read(
  results: [N.Outcome, N.LegalMove, N.AnalysedMove, N.Analysis, N.GameTree, N.ThreeRowChomp],
  best: N.BestMove,
  error: N.NotationError,
) {
  results satisfies [Outcome, Move, Move & Valued, Analysis, Tree, ThreeRows];
  best satisfies Move & { outcome: Outcome; proved: boolean };
  error satisfies Error & { name: "NotationError"; offset: number };
}

interface Api {
  analyze: (position: string, options?: N.Options) => Promise<N.Analysis>;
  bestMove: (position: string, options?: N.Options) => Promise<N.BestMove | null>;
  play: (position: string, move: string) => Promise<string>;
  legalMoves: (position: string) => Promise<N.LegalMove[]>;
  gameTree: (position: string, options?: N.GameTreeOptions) => Promise<N.GameTree>;
  gameLengths: (position: string, options?: N.Options) => Promise<number[] | null>;
  shortestGame: (position: string, options?: N.Options) => Promise<string[] | null>;
  threeRowChomp: (a: number, options?: N.Options) => Promise<N.ThreeRowChomp | null>;
  configure: (settings: { memoryMB: number }) => void;
}
export const apis: Api[] = [await import("nimlab"), window.nimlab];

interface Details {
  "nimlab-analysis": N.Analysis;
  "nimlab-move": Move & { player: 1 | 2 };
  "nimlab-end": { winner: 1 | 2 };
  "nimlab-error": { message: string };
  "nimlab-answer": { kind: string; correct: boolean; attempts: number; hints: number };
  "nimlab-open": { position: string };
}
export function listen(events: N.NimlabEventMap | GlobalEventHandlersEventMap) {
  events satisfies { [Type in keyof Details]: CustomEvent<Details[Type]> };
}

type Texts<Name extends string> = { [Key in Name | "words"]?: string | null };
type Drawn<Name extends string> = Texts<Name | "position" | "moves" | "look" | "orientation"> & {
  coordinates?: boolean;
};
type Count = string | number | null;
interface Properties {
  game: Drawn<"opponent" | "first" | "controls" | "values" | "replay" | "spotlight" | "beside"> & {
    why?: boolean;
  };
  board: Drawn<"size" | "values" | "mark" | "spotlight" | "beside">;
  tree: Drawn<"for" | "mode" | "merge" | "direction" | "values" | "controls"> & {
    depth?: Count;
    maxNodes?: Count;
  };
  value: Texts<"show" | "position" | "moves">;
  puzzle: Drawn<"kind" | "seed" | "level">;
  table: Texts<"family" | "rows" | "columns" | "length" | "cells" | "value" | "label" | "a">;
}
type Elements = { [Name in keyof Properties]: HTMLElementTagNameMap[`nimlab-${Name}`] };

/** Each property exists, and is read as the type that it had. */
export function get(elements: Elements) {
  elements satisfies Properties;
  elements satisfies {
    game: N.NimlabGameElement;
    board: N.NimlabBoardElement;
    tree: N.NimlabTreeElement;
    value: N.NimlabValueElement;
    puzzle: N.NimlabPuzzleElement;
    table: N.NimlabTableElement;
  };
}
export function set(properties: { [Name in keyof Properties]: Required<Properties[Name]> }) {
  properties satisfies {
    [Name in keyof Properties]: Partial<Pick<Elements[Name], Keys<Name>>>;
  };
}
type Keys<Name extends keyof Properties> = keyof Properties[Name] & keyof Elements[Name];
export const missing: never[] = [] as {
  [Name in keyof Properties]: Exclude<keyof Properties[Name], keyof Elements[Name]>;
}[keyof Properties][];

/** The public API: everything here is exported by the module and set on `window.nimlab`. */

export { configure } from "./configure.ts";
export { digraphOf } from "./digraph-of.ts";
export { gameTree } from "./game-tree.ts";
export { addLanguage } from "./languages.ts";
export { analyze, bestMove, legalMoves, play } from "./positions.ts";
export { sequence } from "./sequence.ts";
export { gameLengths, shortestGame, threeRowChomp } from "./side-games.ts";
export type * from "./types.ts";

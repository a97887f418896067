/** What the engine says about a position. The public API passes it on as it is. */

/** "N": the player to move wins. "P": the other player does. `null`: not known. */
export type Outcome = "N" | "P" | null;

/** A legal move and the position after it. */
export interface LegalMove {
  move: string;
  position: string;
}

/** A legal move, with what is proved about the position after it. */
export interface AnalysedMove extends LegalMove {
  outcome: Outcome;
  grundy: number | null;
}

/** What is known about a position. A value that is not `null` is proved. */
export interface Analysis {
  /** The position in canonical notation. */
  position: string;
  outcome: Outcome;
  grundy: number | null;
  basis: "search" | "theorem" | "book" | null;
  status: "done" | "running" | "out-of-time" | "out-of-memory" | "too-large";
  moves?: AnalysedMove[];
}

/** A move to play. */
export interface BestMove extends LegalMove {
  /** Of the position before the move. With "P", every move loses. */
  outcome: Outcome;
  /** Whether the move is proved to win. If not, it is a guess, unless the outcome is "P". */
  proved: boolean;
}

/** The elements' events. They bubble and are composed. */

import type { Analysis } from "../api/types.ts";
import type { SheetState } from "../state/homework/types.ts";

export interface NimlabEventMap {
  /** The analysis of the position shown has stopped. */
  "nimlab-analysis": CustomEvent<Analysis>;
  /** A move was made; `position` is the one after it. */
  "nimlab-move": CustomEvent<{ move: string; position: string; player: 1 | 2 }>;
  /** The game has ended. */
  "nimlab-end": CustomEvent<{ winner: 1 | 2 }>;
  /** The notation is bad, or the engine cannot start. */
  "nimlab-error": CustomEvent<{ message: string }>;
  /** An answer to an exercise was marked. */
  "nimlab-answer": CustomEvent<{
    kind: string;
    correct: boolean;
    attempts: number;
    hints: number;
    /** The element's own `id`. */
    id: string;
    position: string;
    /** The moves, the number or the ticks. */
    answer: string;
    /** From a tree: how many of its nodes have their labels, `of` those that are asked. */
    labelled?: number;
    of?: number;
  }>;
  /** The work on a sheet has changed. */
  "nimlab-score": CustomEvent<{ score: number; of: number; state: SheetState }>;
  /** A table is about to open a position. Cancel the event to open it elsewhere. */
  "nimlab-open": CustomEvent<{ position: string }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends NimlabEventMap {}
}

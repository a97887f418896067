import type { BestMove, LegalMove } from "../api/types.ts";
import { rules } from "../engine/index.ts";
import { Inquiry } from "./inquiry.ts";
import { Store } from "./store.ts";

/** The most moves whose answers are listed. */
const MOST_LISTED = 30;

/** A proved answer: the move that wins, or that the move wins itself, or loses by being the last. */
export type Answer = { move: string } | "wins" | "last" | "unknown";

function answerOf(best: BestMove | null, misere: boolean): Answer {
  if (!best) return misere ? "last" : "wins";
  if (best.outcome === "P") return "wins";
  return best.proved ? { move: best.move } : "unknown";
}

/** The answers to moves in one position: to the move pointed at, or to all of them. */
export class Answers extends Store {
  position: string | undefined;
  /** By the move that is answered. */
  found = new Map<string, Answer>();

  readonly #inquiry = this.own(new Inquiry());

  /** Starts on every move of a position that has few, and forgets any other position. */
  list(position: string | undefined, misere: boolean): void {
    if (position === this.position) return;
    this.#open(position);
    if (!position || rules.moveCount(position) > MOST_LISTED) return;
    const moves = (rules.legalMoves(position) as LegalMove[]).map(({ move }) => move);
    this.#search(position, moves, misere);
  }

  /** Starts on one move, in place of any other. */
  ask(position: string, move: string, misere: boolean): void {
    if (position !== this.position) this.#open(position);
    if (typeof this.found.get(move) !== "object") this.#search(position, [move], misere);
  }

  #open(position: string | undefined): void {
    this.#inquiry.drop();
    this.recover();
    [this.position, this.found] = [position, new Map()];
  }

  #search(position: string, moves: string[], misere: boolean): void {
    const work = async (): Promise<void> => {
      const found = new Map(this.found);
      for (const move of moves) {
        const after = rules.play(position, move);
        found.set(move, answerOf(await this.#inquiry.bestMove(after), misere));
      }
      this.found = found;
      this.notify();
    };
    work().catch((error) => this.fail(error));
  }
}

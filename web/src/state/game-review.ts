import type { BestMove } from "../api/types.ts";
import { type Scene, sceneOf } from "../boards/scene.ts";
import { Inquiry } from "./inquiry.ts";
import { Store } from "./store.ts";

/** A move from one N-position to another. */
export interface Slip {
  before: Scene;
  move: string;
  /** Counted from 1. */
  number: number;
  better?: string;
}

/** After a game: each move that threw a win away, and what would have won. */
export class Review extends Store {
  readonly inquiry = this.own(new Inquiry());
  /** In the order of the game. */
  readonly slips: Slip[] = [];
  /** At first the last slip, which decided the game. */
  shown: Slip | undefined;
  /** The loser had no winning move from this move on, counted from 1. */
  lostSince = 0;

  constructor(end: Scene) {
    super();
    this.#lookBack(end).catch((error) => this.fail(error));
  }

  show(slip: Slip): void {
    this.shown = slip;
    this.notify();
  }

  /** Later positions are easier, so the search goes backwards. */
  async #lookBack({ start, moves, winner, turn }: Scene): Promise<void> {
    let nextWins = turn === winner;
    for (let count = moves.length - 1; count >= 0; count--) {
      const before = sceneOf(start, moves.slice(0, count));
      // A move to a lost position proves a win without any search.
      const wins: boolean =
        !nextWins ||
        (await this.inquiry.analysis(before.position, { outcomeOnly: true })).outcome === "N";
      if (wins && nextWins) {
        const slip: Slip = { before, move: moves[count], number: count + 1 };
        this.slips.unshift(slip);
        this.show(this.shown ?? slip);
        const best = await this.inquiry.result<BestMove>(["bestMoveJob", before.position, true]);
        if (best.proved) slip.better = best.move;
      }
      nextWins = wins;
      this.lostSince = count + 1;
    }
    this.notify();
  }
}

/** What is the nimber? */

import { puzzleText as text } from "../../text/puzzle.ts";
import { type Feedback, Round } from "./round.ts";
import { MOST_MOVES } from "./setting.ts";
import type { Answer } from "./task.ts";

export class Nimber extends Round {
  readonly scene = this.task.scenes[0];
  typed = "";

  get draft(): Answer {
    return { answer: this.typed };
  }

  load({ answer }: Answer): void {
    this.typed = /^\d+$/.test(answer) ? answer : "";
  }

  /** The labels of a hint stay while the reader types, since they are what the number is read from. */
  type(digits: string): void {
    if (!this.isOpen) return;
    this.load({ answer: digits });
    if (this.feedback?.correct === undefined && !this.inquiry.busy) this.notify();
    else this.edited();
  }

  override check(): void {
    if (this.typed) super.check();
  }

  protected async advise(rung: number): Promise<Feedback> {
    const { position, moveCount } = this.scene;
    if (!rung) return { why: () => text.nimberAdvice };
    const { moves, grundy } = await this.inquiry.analysis(position, {
      moves: moveCount <= MOST_MOVES,
    });
    const marks = moves?.map(({ move, grundy }) => ({ move, label: `${grundy}` }));
    if (rung > 1) return { why: () => text.nimberIs({ value: grundy as number }), marks };
    if (!moves) return { why: () => text.smaller };
    const values = [...new Set(moves.map(({ grundy }) => grundy as number))].sort((a, b) => a - b);
    return { why: () => text.options({ values }), marks };
  }
}

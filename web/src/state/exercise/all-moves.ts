/** Mark every winning move. */

import { describeMove } from "../../boards/describe.ts";
import type { Mark } from "../../boards/layout.ts";
import { splitMoves } from "../../boards/scene.ts";
import { puzzleText as text } from "../../text/puzzle.ts";
import { advice, narrowing } from "./move-hints.ts";
import { after, focusOn, refutation, winningMoves } from "./reasons.ts";
import { type Feedback, Round } from "./round.ts";
import type { Answer } from "./task.ts";

export class AllMoves extends Round {
  readonly scene = this.task.scenes[0];
  marked: string[] = [];

  get draft(): Answer {
    return { answer: this.marked.join(" ") };
  }

  load({ answer }: Answer): void {
    this.marked = [...new Set(splitMoves(answer).map((move) => this.#nameOf(move)))];
  }

  override get marks(): Mark[] {
    return [
      ...super.marks,
      ...this.marked.map((move) => ({ move, label: "\u2713", tone: "focus" as const })),
    ];
  }

  toggle(typed: string): void {
    if (!this.isOpen) return;
    const move = this.#nameOf(typed);
    const others = this.marked.filter((other) => other !== move);
    this.marked = others.length < this.marked.length ? others : [...others, move];
    this.edited();
  }

  #nameOf(move: string): string {
    return after(this.scene, move).moves[this.scene.moves.length];
  }

  protected async advise(rung: number): Promise<Feedback> {
    const { inquiry, scene, marked } = this;
    if (rung < 2) return rung ? narrowing(inquiry, scene) : advice(scene);
    const winning = await winningMoves(inquiry, scene);
    const losing = marked.find((move) => !winning.includes(move));
    if (losing) return refutation(inquiry, scene, losing);
    const move = winning.find((other) => !marked.includes(other));
    if (!move) return { why: () => (winning.length ? text.noMore : text.everyAnswered) };
    return {
      why: (style) => text.tryThis({ move: describeMove(scene, move, style) }),
      marks: focusOn(move),
    };
  }
}

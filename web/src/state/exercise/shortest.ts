/** The solitaire: play both sides, and match the shortest game. */

import { describeMove } from "../../boards/describe.ts";
import { splitMoves } from "../../boards/scene.ts";
import { puzzleText as text } from "../../text/puzzle.ts";
import { shortestGame } from "./judge.ts";
import { after, focusOn } from "./reasons.ts";
import { type Feedback, Round } from "./round.ts";
import type { Answer } from "./task.ts";

export class Shortest extends Round {
  readonly #opening = this.task.scenes[0];
  scene = this.#opening;

  get moves(): string[] {
    return this.scene.moves.slice(this.#opening.moves.length);
  }

  get draft(): Answer {
    return { answer: this.moves.join(" ") };
  }

  load({ answer }: Answer): void {
    this.scene = after(this.#opening, ...splitMoves(answer));
  }

  get mayMove(): boolean {
    return this.isOpen && !this.scene.winner;
  }

  get mayUndo(): boolean {
    return this.isOpen && this.moves.length > 0;
  }

  play(move: string): void {
    if (!this.mayMove) return;
    this.scene = after(this.scene, move);
    this.edited();
    this.resume();
  }

  undo(): void {
    if (!this.mayUndo) return;
    this.scene = after(this.#opening, ...this.moves.slice(0, -1));
    this.edited();
  }

  override resume(): void {
    if (this.scene.winner) this.check();
  }

  protected async advise(rung: number): Promise<Feedback> {
    const { inquiry, scene } = this;
    if (!rung) return { why: () => text.shortestAdvice };
    const best = (await shortestGame(inquiry, this.#opening)).length;
    if (rung === 1) return { why: () => text.target({ count: best }) };
    const rest = await shortestGame(inquiry, scene);
    const count = this.moves.length + rest.length;
    if (count > best) return { why: () => text.astray({ count }) };
    return {
      why: (style) => text.tryThis({ move: describeMove(scene, rest[0], style) }),
      marks: focusOn(rest[0]),
    };
  }
}

/** The two exercises played against the computer: one winning move, or a whole game. */

import { splitMoves } from "../../boards/scene.ts";
import { puzzleText as text } from "../../text/puzzle.ts";
import type { Verdict } from "./judge.ts";
import { advice, narrowing, solution } from "./move-hints.ts";
import { after, clause, example, outcomeOf, type Reason, together } from "./reasons.ts";
import { type Feedback, Round } from "./round.ts";
import type { Answer } from "./task.ts";

/** Long enough to see one's own move before the reply. */
const REPLY_DELAY_MS = 450;

export class Duel extends Round {
  readonly #opening = this.task.scenes[0];
  scene = this.#opening;
  #reader: number = this.scene.turn;
  /** Whether every reply was made here. Such a win counts, even if the computer had to guess. */
  #isWitnessed = true;

  get #moves(): string[] {
    return this.scene.moves.slice(this.#opening.moves.length);
  }

  get #isWholeGame(): boolean {
    return this.task.kind === "win";
  }

  get draft(): Answer {
    if (!this.#isWholeGame) return { answer: this.#moves[0] ?? "" };
    const answer = this.#moves.join(" ");
    return this.#reader === this.#opening.turn ? { answer } : { answer, first: "computer" };
  }

  load({ answer, first }: Answer): void {
    const moves = splitMoves(answer).slice(0, this.#isWholeGame ? undefined : 1);
    this.scene = after(this.#opening, ...moves);
    this.#isWitnessed = false;
    if (first && this.#isWholeGame) this.#reader = 3 - this.#opening.turn;
  }

  /** A wrong move may be played out, even when it was the last try. */
  get mayMove(): boolean {
    const isPlayingOn = !this.#isWholeGame && this.#moves.length > 0 && !this.isSolved;
    return this.scene.turn === this.#reader && !this.scene.winner && (this.isOpen || isPlayingOn);
  }

  get mayDecline(): boolean {
    return this.mayMove && !this.#moves.length;
  }

  override get takesHint(): boolean {
    return super.takesHint && this.mayMove;
  }

  play(move: string): void {
    if (!this.mayMove) return;
    const isAnswer = !this.#isWholeGame && !this.#moves.length;
    this.scene = after(this.scene, move);
    this.edited();
    if (isAnswer) this.check();
    else this.attempt(this.#goOn());
  }

  /** Declines the first move: as the answer that none wins, or to leave it to the computer. */
  decline(): void {
    if (!this.mayDecline) return;
    if (!this.#isWholeGame) return void this.check();
    this.#reader = 3 - this.#reader;
    this.edited();
    this.attempt(this.#goOn());
  }

  override show(verdict: Verdict): void {
    super.show(verdict);
    const { reply } = verdict;
    if (!reply) return;
    setTimeout(() => {
      this.scene = after(this.scene, reply);
      this.notify();
    }, REPLY_DELAY_MS);
  }

  override resume(): void {
    if (this.#isWholeGame && this.isOpen) this.attempt(this.#goOn());
    else if (this.#moves.length) this.check();
  }

  override get isUnderWay(): boolean {
    return this.#isWholeGame && this.#moves.length > 0 && this.feedback?.correct === undefined;
  }

  /** Makes the computer's move if one is due, and marks a game that has ended. */
  async #goOn(): Promise<void> {
    let reply: Reason | undefined;
    if (!this.scene.winner && this.scene.turn !== this.#reader) {
      const before = this.scene;
      await new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS));
      const best = await this.inquiry.bestMove(before.position);
      if (!best) return;
      this.scene = after(before, best.move);
      reply = together(
        (style) => text.reply({ move: clause(before, best.move, style) }),
        !best.proved && best.outcome !== "P" && (() => text.guess),
      );
    }
    const { winner } = this.scene;
    if (!winner) return this.say(reply);
    const ending = together(reply, () => (winner === this.#reader ? text.won : text.lost));
    if (!this.#isWholeGame) return this.say(ending);
    this.say(reply);
    const isWitnessed = winner === this.#reader && this.#isWitnessed;
    return this.submit(isWitnessed ? { ...ending, correct: true } : undefined);
  }

  protected async advise(rung: number): Promise<Feedback> {
    const { inquiry, scene } = this;
    if (rung < 2) return rung ? narrowing(inquiry, scene) : advice(scene);
    if ((await outcomeOf(inquiry, scene)) === "N") return solution(inquiry, scene);
    if (this.#moves.length) return { why: () => text.tooLate };
    const claim = (): string => (this.#isWholeGame ? text.letItStart : text.everyAnswered);
    return together(claim, await example(inquiry, scene));
  }
}

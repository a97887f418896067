/** Which of these positions are P? */

import { puzzleText as text } from "../../text/puzzle.ts";
import { misplaced, ticksOf, type Verdict } from "./judge.ts";
import { outcomeOf, standing } from "./reasons.ts";
import { type Feedback, Round } from "./round.ts";
import type { Answer } from "./task.ts";

export class Which extends Round {
  ticks = ticksOf(this.task, "");
  /** Each outcome, once the reader may see it. */
  shown: ("P" | "N" | null | undefined)[] = [];

  get draft(): Answer {
    return {
      answer: this.ticks.flatMap((isTicked, index) => (isTicked ? index + 1 : [])).join(" "),
    };
  }

  load({ answer }: Answer): void {
    this.ticks = ticksOf(this.task, answer);
  }

  tick(index: number, isTicked: boolean): void {
    if (!this.isOpen) return;
    this.ticks[index] = isTicked;
    this.edited();
  }

  override show(verdict: Verdict): void {
    if (verdict.correct) this.shown = this.ticks.map((isTicked) => (isTicked ? "P" : "N"));
    super.show(verdict);
  }

  /** The second hint only counts, and each later one settles a position. */
  protected async advise(rung: number): Promise<Feedback> {
    const { inquiry, task } = this;
    if (!rung) return { why: () => text.whichAdvice };
    if (rung === 1) {
      const count = (await misplaced(inquiry, task, "")).length;
      const isTelling = count === 0 || count === task.scenes.length;
      return { why: () => (isTelling ? text.ruleOut : text.someLose({ count })) };
    }
    const wrong = await misplaced(inquiry, task, this.draft.answer);
    const index = [...wrong, ...task.scenes.keys()].find((at) => !this.shown[at]) ?? 0;
    const reason = await standing(inquiry, task.scenes[index], index + 1);
    this.shown[index] = await outcomeOf(inquiry, task.scenes[index]);
    return { ...reason, places: [index] };
  }
}

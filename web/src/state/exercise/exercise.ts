import { puzzleText } from "../../text/puzzle.ts";
import { Inquiry } from "../inquiry.ts";
import { Store } from "../store.ts";
import { AllMoves } from "./all-moves.ts";
import { Duel } from "./duel.ts";
import { judge, type Verdict } from "./judge.ts";
import { Nimber } from "./nimber.ts";
import { Rebuild } from "./rebuild.ts";
import type { Examiner } from "./round.ts";
import type { Kind, Setting } from "./setting.ts";
import { Shortest } from "./shortest.ts";
import { type Answer, isSameAnswer, type Task, taskOf, writtenTask } from "./task.ts";
import { Which } from "./which.ts";

export type AnyRound = Duel | AllMoves | Which | Nimber | Shortest | Rebuild;

const ROUNDS: Record<Kind, new (task: Task, examiner: Examiner) => AnyRound> = {
  move: Duel,
  "all-moves": AllMoves,
  which: Which,
  nimber: Nimber,
  win: Duel,
  shortest: Shortest,
  rebuild: Rebuild,
};

/** All that the reader has done. It holds no verdict, and is replaced whenever it changes. */
export interface Work {
  readonly answers: readonly Answer[];
  readonly hints: number;
  /** What is on the board, unless that is as it was set. */
  readonly draft?: Answer;
}

export const NO_WORK: Work = { answers: [], hints: 0 };

/** The detail of `nimlab-answer`, but for the element's id. */
export interface Marked {
  kind: Kind;
  correct: boolean;
  attempts: number;
  hints: number;
  position: string;
  answer: string;
}

/** One exercise over all its tries. */
export class Exercise extends Store implements Examiner {
  readonly setting: Setting;
  /** Undefined while the exercise is being dealt, or its stored answers are being marked. */
  round: AnyRound | undefined;
  /** The number of the first try that was right. */
  earnedAt: number | undefined;
  onAnswer: ((marked: Marked) => void) | undefined;

  readonly #preparing = this.own(new Inquiry());
  #work = NO_WORK;
  /** The round's draft as it was set, and as it was last seen. */
  #blank: Answer | undefined;
  #shown: Answer | undefined;

  /** `isCopy` says that another tab is doing this work, and will make the computer's next move. */
  constructor(setting: Setting, work: Work = NO_WORK, isCopy = false) {
    super();
    this.setting = setting;
    this.#work = work;
    if ("position" in setting && work === NO_WORK) this.#begin(writtenTask(setting));
    else this.#prepare(isCopy).catch((error) => this.fail(error));
  }

  get isEarned(): boolean {
    return this.earnedAt !== undefined;
  }

  get work(): Work {
    return this.#work;
  }

  /** The search that the reader is waiting for. */
  get inquiry(): Inquiry {
    return this.round?.inquiry ?? this.#preparing;
  }

  get triesLeft(): number {
    return Math.max(0, (this.setting.attempts ?? Infinity) - this.#work.answers.length);
  }

  get hintsLeft(): number {
    return Math.max(0, (this.setting.hints ?? Infinity) - this.#work.hints);
  }

  get takesHint(): boolean {
    return this.hintsLeft > 0 && !!this.round?.takesHint;
  }

  /** Each hint gives more away than the one before, over all tries. */
  hint(): void {
    if (!this.takesHint) return;
    const { hints } = this.#work;
    this.#work = { ...this.#work, hints: hints + 1 };
    this.round?.hint(hints);
    this.notify();
  }

  /** Where tries are limited, a game that is left unfinished is one of them. */
  restart(): void {
    const { round } = this;
    if (!round || !this.triesLeft) return;
    round.inquiry.close();
    const isGivenUp = round.isUnderWay && !!this.setting.attempts;
    if (isGivenUp) this.record(round.draft, false);
    this.disown(round);
    const next = this.#begin(round.task);
    if (isGivenUp) next.say({ why: () => puzzleText.gaveUp });
    this.notify();
  }

  record(answer: Answer, correct: boolean): void {
    const { answers, hints } = this.#work;
    this.#work = { ...this.#work, answers: [...answers, answer] };
    if (correct) this.earnedAt ??= answers.length + 1;
    this.notify();
    const { kind, position } = (this.round as AnyRound).task;
    this.onAnswer?.({
      kind,
      correct,
      attempts: answers.length + 1,
      hints,
      position,
      answer: answer.answer,
    });
  }

  protected override notify(): void {
    const shown = this.round?.draft;
    if (!isSameAnswer(shown, this.#shown)) {
      this.#shown = shown;
      this.#work = { ...this.#work, draft: isSameAnswer(shown, this.#blank) ? undefined : shown };
    }
    super.notify();
  }

  #begin(task: Task): AnyRound {
    this.round = this.own(new ROUNDS[task.kind](task, this));
    this.#blank = this.round.draft;
    this.#shown ??= this.#blank;
    return this.round;
  }

  /** Deals, marks the stored answers again, and puts the board back as the reader left it. */
  async #prepare(isCopy: boolean): Promise<void> {
    const task = await taskOf(this.setting, this.#preparing);
    let last: { answer: Answer; verdict: Verdict } | undefined;
    for (const [index, answer] of this.#work.answers.slice(0, this.setting.attempts).entries()) {
      last = { answer, verdict: await judge(this.#preparing, task, answer) };
      if (last.verdict.correct) this.earnedAt = index + 1;
      if (this.isEarned) break;
    }
    const shown = this.isEarned || !this.triesLeft ? last?.answer : this.#work.draft;
    const round = this.#begin(task);
    try {
      if (shown) round.load(shown);
    } catch (error) {
      if ((error as Error).name !== "NotationError") throw error;
    }
    this.#shown = round.draft;
    if (last && isSameAnswer(shown, last.answer)) round.show(last.verdict);
    else if (shown && !isCopy) round.resume();
    this.notify();
  }
}

/** Runs questions that nobody is there to watch. Resolves with undefined if one is out of reach. */
export function unattended<Result>(
  work: (inquiry: Inquiry) => Promise<Result>,
): Promise<Result | undefined> {
  const inquiry = new Inquiry();
  return new Promise((resolve, reject) => {
    inquiry.subscribe(() => inquiry.stalled && resolve(undefined));
    work(inquiry).then(resolve, reject);
  });
}

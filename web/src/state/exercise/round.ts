import type { Mark } from "../../boards/layout.ts";
import { Inquiry } from "../inquiry.ts";
import { Store } from "../store.ts";
import { judge, type Verdict } from "./judge.ts";
import type { Reason } from "./reasons.ts";
import { type Answer, isSameAnswer, type Task } from "./task.ts";

/** What a round needs of the exercise, which outlives it. */
export interface Examiner {
  readonly triesLeft: number;
  record(answer: Answer, correct: boolean): void;
}

/** With `correct` it reads as a verdict. */
export type Feedback = Reason & Partial<Verdict>;

/** One go at an exercise. Starting again makes a new one. It searches nothing until it is asked. */
export abstract class Round extends Store {
  readonly inquiry = this.own(new Inquiry());
  readonly task: Task;
  feedback: Feedback | undefined;
  isSolved = false;

  readonly #examiner: Examiner;
  #judged: Answer | undefined;

  constructor(task: Task, examiner: Examiner) {
    super();
    this.task = task;
    this.#examiner = examiner;
  }

  /** The answer as it stands. */
  abstract get draft(): Answer;

  /** Takes up a stored answer. It may throw a `NotationError`, before it has changed anything. */
  abstract load(answer: Answer): void;

  /** A hint. Those from `rung` 2 on may give the answer away, and the earlier ones do not. */
  protected abstract advise(rung: number): Promise<Feedback>;

  /** Whether the answer can still be changed. */
  get isOpen(): boolean {
    return !this.isSolved && this.#examiner.triesLeft > 0;
  }

  get takesHint(): boolean {
    return this.isOpen && !this.inquiry.busy;
  }

  /** Whether starting again would hide a try that has been begun. */
  get isUnderWay(): boolean {
    return false;
  }

  /** What to draw on the board. */
  get marks(): Mark[] {
    return this.feedback?.marks ?? [];
  }

  hint(rung: number): void {
    this.attempt(this.advise(rung).then((hint) => this.say(hint)));
  }

  /** Has the draft marked. */
  check(): void {
    if (this.isOpen) this.attempt(this.submit());
  }

  /** Shows the verdict on the draft, without counting it as a try. */
  show(verdict: Verdict): void {
    this.#judged = this.draft;
    this.isSolved = verdict.correct;
    this.say(verdict);
  }

  /** Goes on with whatever a stored draft has left undone. */
  resume(): void {}

  /** The same answer twice in a row, as from a double click, is one try. */
  protected async submit(known?: Verdict): Promise<void> {
    const answer = this.draft;
    const verdict = known ?? (await judge(this.inquiry, this.task, answer));
    const isNew = !isSameAnswer(answer, this.#judged);
    this.show(verdict);
    if (isNew) this.#examiner.record(answer, verdict.correct);
  }

  say(feedback?: Feedback): void {
    this.feedback = feedback;
    this.notify();
  }

  /** The draft has changed, so any open question and any feedback are about an old one. */
  protected edited(): void {
    this.inquiry.drop();
    this.say();
  }

  protected attempt(work: Promise<unknown>): void {
    work.catch((error) => this.fail(error));
  }
}

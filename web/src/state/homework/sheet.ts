import { WordedError } from "../../text/failure.ts";
import { sheetText } from "../../text/sheet.ts";
import { Exercise, NO_WORK, type Work } from "../exercise/exercise.ts";
import type { Setting } from "../exercise/setting.ts";
import { isSameAnswer } from "../exercise/task.ts";
import { type Keeper, readStored } from "../keeper.ts";
import { Store } from "../store.ts";
import { assign, readSubmission, readWork, tidyName, worksIn, writeWork } from "./file.ts";
import type { SheetState } from "./types.ts";

/** Work on exercises that are no longer on the sheet is kept too, until there is this much. */
const MOST_KEPT = 400;

export interface Entry {
  id: string;
  setting: Setting;
}

export interface Item extends Entry {
  key: string;
  /** Undefined while a personal exercise waits for the student's name. */
  exercise: Exercise | undefined;
}

function isSameWork(one: Work, other: Work): boolean {
  return (
    one.hints === other.hints &&
    isSameAnswer(one.draft, other.draft) &&
    one.answers.length === other.answers.length &&
    one.answers.every((answer, index) => isSameAnswer(answer, other.answers[index]))
  );
}

function isSameLimit(one: Setting, other: Setting): boolean {
  return one.hints === other.hints && one.attempts === other.attempts;
}

/**
 * A student's work on a list of exercises. It is stored as `{ version: 1, student, work }`, where
 * `work` holds each exercise's under its key. Whatever is stored wins over what this tab holds.
 */
export class Sheet extends Store {
  readonly name: string;
  readonly personal: boolean;
  student = "";
  items: Item[] = [];
  /** Whether the work would be there after a reload. */
  isKept = false;
  /** Grows with each change to the work or the name. */
  revision = 0;

  readonly #keeper: Keeper | undefined;
  #works = new Map<string, Work>();
  #entries: Entry[] = [];

  constructor(name: string, personal: boolean, keeper?: Keeper) {
    super();
    [this.name, this.personal, this.#keeper] = [tidyName(name), personal, keeper];
    this.isKept = true;
    this.#take();
    // Only a write shows whether the browser allows one.
    this.#store();
  }

  get score(): number {
    return this.items.filter(({ exercise }) => exercise?.isEarned).length;
  }

  /** Whether every stored answer has been marked again, so that the score stands. */
  get isSettled(): boolean {
    return this.items.every(
      ({ exercise }) =>
        !exercise || exercise.round || !exercise.work.answers.length || exercise.failure,
    );
  }

  get state(): SheetState {
    const { name: sheet, student, personal } = this;
    const items = this.items.map(({ id, setting, key }) => {
      const exercise = Object.fromEntries(
        Object.entries(setting).filter(([, value]) => value !== undefined),
      );
      const { answers, ...rest } = writeWork(this.#works.get(key) ?? NO_WORK);
      return { id, exercise, answers: [...answers], ...rest };
    });
    return { format: "nimlab-answers", version: 1, sheet, student, personal, items };
  }

  /** Sets the exercises, in order. One that asks the same as before goes on undisturbed. */
  arrange(entries: Entry[]): void {
    this.#entries = entries;
    this.#deal();
  }

  setStudent(name: string): void {
    if (tidyName(name) !== this.student) this.#change(() => (this.student = tidyName(name)));
  }

  /** Puts `state` in place of all the work. If it throws, nothing has changed. */
  restore(state: unknown): void {
    const submission = readSubmission(state);
    if (submission.sheet !== this.name)
      throw new WordedError(() => sheetText.otherSheet({ name: submission.sheet }));
    const works = worksIn(submission);
    const isKnown = (key: string): boolean =>
      isSameWork(works.get(key) ?? NO_WORK, this.#works.get(key) ?? NO_WORK);
    const keys = [...works.keys(), ...this.items.map(({ key }) => key)];
    if (submission.student === this.student && keys.every(isKnown)) return;
    this.#change(() => ([this.student, this.#works] = [submission.student, works]));
  }

  clear(): void {
    this.#change(() => ([this.student, this.#works] = ["", new Map()]));
  }

  /** Follows what another tab has stored. */
  reload(): void {
    this.#take();
    this.#deal(true);
  }

  #change(change: () => unknown): void {
    this.#take();
    change();
    this.revision++;
    this.#store();
    this.#deal();
  }

  /** Reads the store, unless that is behind. One exercise's damaged work harms no other. */
  #take(): void {
    if (!this.isKept) return;
    const stored = readStored(this.#keeper?.read() ?? null);
    if (!stored?.work || typeof stored.work !== "object") return;
    this.student = tidyName(typeof stored.student === "string" ? stored.student : "");
    const entries = Object.entries(stored.work).flatMap(([key, work]): [string, Work][] => {
      try {
        return [[key, readWork(work)]];
      } catch {
        return [];
      }
    });
    this.#works = new Map(entries);
  }

  #store(): void {
    const keeper = this.#keeper;
    const work = Object.fromEntries([...this.#works].slice(-MOST_KEPT));
    // What a later version has stored is left alone.
    this.isKept =
      !!keeper &&
      readStored(keeper.read()) !== null &&
      keeper.write(JSON.stringify({ version: 1, student: this.student, work }));
  }

  #deal(isCopy = false): void {
    const before = new Map(this.items.map(({ key, exercise }) => [key, exercise]));
    const assigned = assign(
      this.#entries.map(({ setting }) => setting),
      this.personal ? this.student : undefined,
    );
    this.items = assigned.map(({ setting, key }, index) => {
      const work = this.#works.get(key) ?? NO_WORK;
      const kept = before.get(key);
      const isWaiting = this.personal && !this.student && "seed" in setting;
      const isCurrent =
        kept && isSameLimit(kept.setting, setting) && isSameWork(this.#workOf(kept), work);
      const exercise = isWaiting
        ? undefined
        : isCurrent
          ? kept
          : this.#set(key, new Exercise(setting, work, isCopy));
      return { ...this.#entries[index], key, exercise };
    });
    this.notify();
  }

  #workOf(exercise: Exercise): Work {
    return writeWork(exercise.work, exercise.earnedAt);
  }

  #set(key: string, exercise: Exercise): Exercise {
    let { work } = exercise;
    exercise.subscribe(() => {
      if (!this.items.some((item) => item.exercise === exercise)) return;
      if (exercise.work === work) return this.notify();
      work = exercise.work;
      this.#change(() => {
        // Moved to the end, as the last to be forgotten.
        this.#works.delete(key);
        this.#works.set(key, this.#workOf(exercise));
      });
    });
    return exercise;
  }
}

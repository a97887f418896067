import { readSetting } from "../../state/exercise/setting.ts";
import { MOST_EXERCISES } from "../../state/homework/file.ts";
import type { Keeper } from "../../state/keeper.ts";
import { Store } from "../../state/store.ts";
import { WordedError } from "../../text/failure.ts";
import { homeworkText } from "../../text/homework.ts";
import { sheetText } from "../../text/sheet.ts";
import { type Plan, type Question, readPlan, writePlan } from "./plan.ts";

export type Limit = "hints" | "attempts";

const MOST_UNDONE = 50;

/** The sheet that a teacher is putting together. It is stored as its own address. */
export class Collection extends Store {
  plan: Plan = { name: homeworkText.defaultName, personal: false, intro: "", questions: [] };
  isKept = true;

  readonly #keeper: Keeper;
  /** The lists of exercises that a removal has replaced. */
  #before: Question[][] = [];

  constructor(keeper: Keeper) {
    super();
    this.#keeper = keeper;
    this.reload();
  }

  /** Follows what another tab has stored. */
  reload(): void {
    const { plan, isWhole } = readPlan(this.#keeper.read() ?? "");
    if (plan && isWhole && this.isKept) this.plan = plan;
    this.notify();
  }

  change(changes: Partial<Plan>): void {
    this.plan = { ...this.plan, ...changes };
    if (changes.questions) this.#before = [];
    const isLater = /^v=(?!1&)/.test(this.#keeper.read() ?? "");
    this.isKept = !isLater && this.#keeper.write(writePlan(this.plan));
    this.notify();
  }

  has(attributes: Question["attributes"]): boolean {
    const isSame = (it: Question): boolean =>
      ["kind", "position", "game", "level", "seed"].every(
        (name) => it.attributes[name] === attributes[name],
      );
    return this.plan.questions.some(isSame);
  }

  /** New exercises take the limits that all the others have. If it throws, none is added. */
  add(...added: Question[]): void {
    const { questions } = this.plan;
    if (questions.length + added.length > MOST_EXERCISES)
      throw new WordedError(() => sheetText.tooMany({ most: MOST_EXERCISES }));
    for (const { attributes } of added) readSetting(attributes);
    const shared = (["hints", "attempts"] as const).flatMap((name) =>
      this.limit(name) ? [[name, this.limit(name)]] : [],
    );
    const limited = added.map((it) => ({
      ...it,
      attributes: { ...it.attributes, ...Object.fromEntries(shared) },
    }));
    this.change({ questions: [...questions, ...limited] });
  }

  /** What all the exercises have: empty for no limit, and undefined if they differ. */
  limit(name: Limit): string | undefined {
    const [first = "", ...others] = new Set(
      this.plan.questions.map(({ attributes }) => attributes[name] ?? ""),
    );
    return others.length ? undefined : first;
  }

  setLimit(name: Limit, value: string): void {
    const questions = this.plan.questions.map(
      ({ attributes: { [name]: _, ...attributes }, prompt }) => ({
        attributes: value ? { ...attributes, [name]: value } : attributes,
        prompt,
      }),
    );
    this.change({ questions });
  }

  setPrompt(index: number, prompt: string): void {
    this.change({
      questions: this.plan.questions.map((it, at) => (at === index ? { ...it, prompt } : it)),
    });
  }

  swap(index: number, other: number): void {
    const questions = [...this.plan.questions];
    if (!questions[other]) return;
    [questions[index], questions[other]] = [questions[other], questions[index]];
    this.change({ questions });
  }

  /** Without an index it removes all. */
  remove(index?: number): void {
    const before = [...this.#before, this.plan.questions].slice(-MOST_UNDONE);
    this.change({ questions: this.plan.questions.filter((_, at) => at !== (index ?? at)) });
    this.#before = before;
  }

  get canUndo(): boolean {
    return this.#before.length > 0;
  }

  undo(): void {
    const before = this.#before;
    const questions = before.pop();
    if (questions) this.change({ questions });
    this.#before = before;
  }
}

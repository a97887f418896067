import type { Deal } from "../../state/exercise/setting.ts";
import { taskOf } from "../../state/exercise/task.ts";
import { readSubmission } from "../../state/homework/file.ts";
import { Inquiry } from "../../state/inquiry.ts";
import { type Keeper, readStored } from "../../state/keeper.ts";
import { Store } from "../../state/store.ts";
import { writePracticeState } from "./state.ts";

/** The oldest are forgotten first. */
const MOST_SOLVED = 20_000;
const MOST_BEGUN = 30;

/**
 * The puzzle on the table, those that were ever solved, and the work on the latest few. Stored as
 * `{ version: 1, solved, work }`, where `work` holds the state of a sheet of one for each puzzle.
 */
export class Practice extends Store {
  /** Undefined while it is being dealt. A layout to rebuild has no position here. */
  dealt: (Deal & { position: string; work: unknown }) | undefined;
  /** Whether all that was solved will be there on the next visit. */
  isKept = true;

  readonly #inquiry = this.own(new Inquiry());
  readonly #keeper: Keeper;
  #name = "";
  #solved = new Set<string>();
  #work = new Map<string, unknown>();

  constructor(keeper: Keeper) {
    super();
    this.#keeper = keeper;
    this.reload();
  }

  get solvedCount(): number {
    return this.#solved.size;
  }

  get isSolved(): boolean {
    return this.#solved.has(this.#name);
  }

  /** Asking for the same again costs nothing. */
  open(deal: Deal): void {
    const name = writePracticeState(deal);
    if (name === this.#name) return;
    [this.#name, this.dealt] = [name, undefined];
    this.#inquiry.drop();
    this.recover();
    taskOf(deal, this.#inquiry).then(
      ({ position }) => {
        if (name !== this.#name) return;
        const work = this.#readableWork();
        this.dealt = { ...deal, position: deal.kind === "rebuild" ? "" : position, work };
        this.notify();
      },
      (error) => this.fail(error),
    );
  }

  /** Takes the detail of `nimlab-score`. */
  record({ score, state }: { score: number; state: unknown }): void {
    const isWritable = this.reload();
    if (score) this.#solved.add(this.#name);
    // Moved to the end, as the last to be forgotten.
    this.#work.delete(this.#name);
    this.#work.set(this.#name, state);
    const solved = [...this.#solved].slice(-MOST_SOLVED);
    const work = Object.fromEntries([...this.#work].slice(-MOST_BEGUN));
    this.isKept = isWritable && this.#keeper.write(JSON.stringify({ version: 1, solved, work }));
    this.notify();
  }

  /** Has the next `open` begin from the work as it now stands. */
  leave(): void {
    [this.#name, this.dealt] = ["", undefined];
  }

  #readableWork(): unknown {
    const work = this.#work.get(this.#name);
    try {
      return work && readSubmission(work) && work;
    } catch {
      return undefined;
    }
  }

  /** Takes up what other tabs have solved. False if a later version has stored it. */
  reload(): boolean {
    const stored = readStored(this.#keeper.read());
    for (const name of Array.isArray(stored?.solved) ? stored.solved : [])
      if (typeof name === "string") this.#solved.add(name);
    if (stored?.work && this.isKept) this.#work = new Map(Object.entries(stored.work));
    this.notify();
    return stored !== null;
  }
}

import type { Deal } from "../../state/exercise/setting.ts";
import { taskOf } from "../../state/exercise/task.ts";
import { Inquiry } from "../../state/inquiry.ts";
import { type Keeper, readStored } from "../../state/keeper.ts";
import { Store } from "../../state/store.ts";
import { writePracticeState } from "./state.ts";

/** The oldest are forgotten first. */
const MOST_SOLVED = 20_000;

/** The puzzle on the table, and those that were ever solved. Stored as `{ version: 1, solved }`. */
export class Practice extends Store {
  /** Undefined while it is being dealt. A layout to rebuild has no position here. */
  dealt: (Deal & { position: string }) | undefined;
  /** Whether all that was solved will be there on the next visit. */
  isKept = true;

  readonly #inquiry = this.own(new Inquiry());
  readonly #keeper: Keeper;
  #name = "";
  #solved = new Set<string>();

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
        this.dealt = { ...deal, position: deal.kind === "rebuild" ? "" : position };
        this.notify();
      },
      (error) => this.fail(error),
    );
  }

  recordSolved(): void {
    const isWritable = this.reload();
    this.#solved.add(this.#name);
    const solved = [...this.#solved].slice(-MOST_SOLVED);
    this.isKept = isWritable && this.#keeper.write(JSON.stringify({ version: 1, solved }));
    this.notify();
  }

  /** Takes up what other tabs have solved. False if a later version has stored it. */
  reload(): boolean {
    const stored = readStored(this.#keeper.read());
    for (const name of Array.isArray(stored?.solved) ? stored.solved : [])
      if (typeof name === "string") this.#solved.add(name);
    this.notify();
    return stored !== null;
  }
}

import type { Reasons, Term } from "../boards/reasons.ts";
import { footprints, overlap } from "../boards/scene.ts";
import { rules, startJob } from "../engine/index.ts";
import { startProving, type Values } from "../engine/values.ts";
import { Inquiry, SMALL_BUDGET_MS } from "./inquiry.ts";
import { Store } from "./store.ts";

/** A region's label is a side matter, and gets little time before the reader is asked. */
const LABEL_BUDGET_MS = 300;

/** What a winning move does to one term. */
export interface Correction {
  move: string;
  term: Term;
  from: number;
  to: number;
}

/** The nimbers of the heaps, regions or parts of a position, and the labels of its regions. */
export class TermValues extends Store {
  readonly inquiry = this.own(new Inquiry());

  #terms: Term[] = [];
  #values: Values = new Map();
  #labels = new Map<string, number[] | null>();

  /** The XOR of all terms, once each is proved. */
  get total(): number | null {
    const values = this.#terms.map((term) => this.nimberOf(term));
    return values.includes(null) ? null : (values as number[]).reduce(rules.nimSum, 0);
  }

  nimberOf({ value, position }: Term): number | null {
    return value ?? this.#values.get(position)?.grundy ?? null;
  }

  labelOf({ position }: Term): number[] | null {
    return this.#labels.get(position) ?? null;
  }

  /** `move` must be proved to win. It then brings the XOR to 0, which tells what it leaves. */
  correction(position: string, move: string): Correction | undefined {
    const { total } = this;
    const [[first]] = footprints(position, [move]);
    const term = this.#terms.find(({ spots }, part) =>
      spots.length ? spots.some((spot) => overlap(spot, first)) : part === first.part,
    );
    const from = term && this.nimberOf(term);
    if (!term || !total || typeof from !== "number") return undefined;
    return { move, term, from, to: rules.nimSum(from, total) };
  }

  /** What is proved about a term that stays on the board is kept. */
  follow({ terms, areRegions }: Reasons): void {
    const open = terms.flatMap(({ value, position }) => (value === null ? position : []));
    const stays = ([position]: [string, unknown]): boolean => open.includes(position);
    this.#terms = terms;
    this.#values = new Map([...this.#values].filter(stays));
    this.#labels = new Map([...this.#labels].filter(stays));
    this.inquiry.drop();
    this.recover();
    if (open.length) this.#prove(open, areRegions ? open : []).catch((error) => this.fail(error));
  }

  async #prove(positions: string[], regions: string[]): Promise<void> {
    const { inquiry } = this;
    for (let patient = false; ; patient = true) {
      let finished = await inquiry.run(
        (job) => startProving(positions, this.#values, job, () => this.notify()),
        patient ? Infinity : SMALL_BUDGET_MS,
      );
      for (const position of regions) {
        if (this.#labels.has(position) || inquiry.stopped) continue;
        const { status, value } = await inquiry.run(
          (job) => startJob<number[]>(["lengthsJob", position], job),
          patient ? Infinity : LABEL_BUDGET_MS,
        );
        if (status === "out-of-time") finished = false;
        else this.#labels.set(position, value);
        this.notify();
      }
      this.notify();
      if (finished && !inquiry.stopped) return;
      await inquiry.stall("out-of-time");
    }
  }
}

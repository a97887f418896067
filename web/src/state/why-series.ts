import type { Sequence } from "../api/types.ts";
import type { Reasons } from "../boards/reasons.ts";
import { startJob } from "../engine/index.ts";
import { startProving, type Values } from "../engine/values.ts";
import { Inquiry, SMALL_BUDGET_MS } from "./inquiry.ts";
import { Store } from "./store.ts";

/** The values within which a period is sought, unless the position is further along. */
const SOUGHT = 5000;

/** A proved period, and the least member of the family that it makes equal to the one at hand. */
export interface Repetition {
  start: number;
  length: number;
  at: number;
  like: number;
}

/** The working behind one term: the nimbers of its options, and the period of its family. */
export class SeriesValues extends Store {
  /** The options with their nimbers, and the least number missing, once all are proved. */
  mex: { options: [label: string, nimber: number][]; value: number } | undefined;
  repetition: Repetition | undefined;

  readonly #inquiry = this.own(new Inquiry({ priority: "background" }));

  follow(reasons: Reasons): void {
    this.mex = this.repetition = undefined;
    this.#inquiry.drop();
    this.recover();
    this.#work(reasons).catch((error) => this.fail(error));
  }

  async #work({ mex, series }: Reasons): Promise<void> {
    if (mex) {
      const values: Values = new Map();
      const positions = mex.options.map(([, position]) => position);
      await this.#inquiry.run((job) => startProving(positions, values, job), SMALL_BUDGET_MS);
      const nimbers = positions.map((position) => values.get(position)?.grundy ?? -1);
      let value = 0;
      while (nimbers.includes(value)) value++;
      if (!nimbers.includes(-1))
        this.mex = { options: mex.options.map(([label], at) => [label, nimbers[at]]), value };
      this.notify();
    }
    if (!series) return;
    const { pattern, at } = series;
    const { value } = await this.#inquiry.run(
      (job) => startJob<Sequence>(["sequenceJob", pattern, Math.max(SOUGHT, at), true, true], job),
      SMALL_BUDGET_MS,
    );
    if (!value?.period?.proved) return;
    const { start, length } = value.period;
    this.repetition = {
      start,
      length,
      at,
      like: at < start ? at : start + ((at - start) % length),
    };
    this.notify();
  }
}

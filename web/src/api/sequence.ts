/** The values of a pattern, and their period. */

import { startJob } from "../engine/index.ts";
import { checkText, jobOptions } from "./options.ts";
import type { Options, Sequence } from "./types.ts";

export const LONGEST_SEQUENCE = 5_000_000;

/** The values of a pattern such as `"kayles {n}"` for n = 0 to `count` - 1, and their period. */
export async function sequence(
  pattern: string,
  count: number,
  options?: Options,
): Promise<Sequence> {
  checkText("pattern", pattern);
  if (!Number.isInteger(count) || count < 0 || count > LONGEST_SEQUENCE)
    throw new RangeError(`count must be a whole number from 0 to ${LONGEST_SEQUENCE}.`);
  const { onProgress, ...settings } = jobOptions(pattern, options);
  const unknown = { position: pattern, outcome: null, grundy: null, basis: null };
  const { value } = await startJob<Sequence>(
    ["sequenceJob", pattern, count, false, !!settings.book],
    {
      ...settings,
      onProgress:
        onProgress && ((_, nodes) => onProgress({ ...unknown, status: "running", nodes })),
    },
  ).result;
  return value ?? { values: Array(count).fill(null), period: null };
}

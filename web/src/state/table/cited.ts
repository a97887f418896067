/**
 * Published results for the larger Cram rectangles: for each shorter side, the values by the longer.
 * They are shown as cited until nimlab has proved them, and never reach the solver.
 */
const CRAM: Record<number, Record<number, number | "N">> = {
  3: { 12: 1, 13: 2, 14: 3, 15: 1, 16: 4, 17: 0, 18: 1, 19: 0, 20: 2, 21: "N" },
  4: { 9: 1, 11: 1, 13: 3, 15: 4 },
  5: { 7: 1, 8: 1, 9: 1, 10: 2, 11: 0, 12: 3 },
  6: { 7: 5, 9: 1 },
  7: { 7: 1, 8: 3, 9: 1 },
};

/** A Grundy value, or "N" where only the winner has been published. */
export type Citation = number | "N";

export function citedCram(shorter: number, longer: number): Citation | undefined {
  return CRAM[shorter]?.[longer];
}

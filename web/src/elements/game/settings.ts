/** The words that a game's `controls` and `values` attributes may list. */

export const CONTROLS = [
  "status",
  "undo",
  "redo",
  "restart",
  "step",
  "values",
  "opponent",
  "moves",
  "why",
  "review",
  "poset",
] as const;
export type Control = (typeof CONTROLS)[number];

export const VALUES = ["verdict", "grundy", "moves"] as const;
export type Value = (typeof VALUES)[number];

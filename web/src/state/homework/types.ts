/** The public types of homework. */

/** A student's work on a sheet, as it is handed in. It holds answers, and no verdicts. */
export interface SheetState {
  format: "nimlab-answers";
  version: 1;
  /** The sheet's `name`. */
  sheet: string;
  student: string;
  personal: boolean;
  items: {
    /** The `id` of the exercise's element. */
    id: string;
    /** Its attributes. */
    exercise: Record<string, string | number | undefined>;
    /** Every try, the earliest first. */
    answers: { answer: string; first?: "computer" }[];
    hints: number;
    /** What is on the board. */
    draft?: { answer: string; first?: "computer" };
  }[];
}

export interface MarkedItem {
  id: string;
  kind: string;
  /** What was asked. */
  position: string;
  /** `false` if it was not answered, too. `null` if the solver could not settle it in a few seconds. */
  correct: boolean | null;
  /** The tries that count: up to the first right one, and within the limit. */
  attempts: number;
  hints: number;
  /** The last of those. */
  answer: string | null;
}

export interface Marks {
  /** The number of exercises that are proved to be answered rightly. */
  score: number;
  of: number;
  items: MarkedItem[];
}

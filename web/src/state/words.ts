import { commonText } from "../text/common.ts";

/** What an author calls the two outcomes. */
export type Words = Record<"P" | "N", string>;

/** Reads the attribute `words`. Without it, each is the letter of the language in which it is read. */
export function wordsOf(attribute: string | null | undefined): Words {
  const [P, N] = attribute?.split(",").map((word) => word.trim()) ?? [];
  return {
    get P() {
      return P || commonText.P;
    },
    get N() {
      return N || commonText.N;
    },
  };
}

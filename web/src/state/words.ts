/** What an author calls the two outcomes. */
export type Words = Record<"P" | "N", string>;

/** Reads the attribute `words`. */
export function wordsOf(attribute: string | null | undefined): Words {
  const [P, N] = attribute?.split(",").map((word) => word.trim()) ?? [];
  return { P: P || "P", N: N || "N" };
}

/** How long the browser is given to begin saving a file. */
const HOLD_MS = 60_000;

/** Hands the reader a file. */
export function download(page: Document, name: string, type: string, text: string): void {
  const link = page.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), HOLD_MS);
}

/** A name that every file system takes, made of these words. */
export function fileName(...words: string[]): string {
  const parts = words.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["nimlab"];
  return [...parts.join("-")].slice(0, 60).join("");
}

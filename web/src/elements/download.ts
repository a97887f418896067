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

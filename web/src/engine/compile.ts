/**
 * WebAssembly's asynchronous calls would let a paint come between, and save the thread only
 * milliseconds. But Chrome before 115 allows no others on the page's thread.
 */
export function atOnce<T>(now: () => T, later: () => Promise<T>): T | Promise<T> {
  try {
    return now();
  } catch {
    return later();
  }
}

export async function compile(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  return atOnce(
    () => new WebAssembly.Module(bytes),
    () => WebAssembly.compile(bytes),
  );
}

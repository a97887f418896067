/** Yielding to the event loop between slices of search. */

const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };

/**
 * A function that has `callback` called once waiting messages are handled. Timers are clamped and
 * would lose a quarter of the time. A channel would keep Node from exiting, so Node has its own way.
 */
export function onNextTurn(callback: () => void): () => void {
  if (setImmediate) return () => setImmediate(callback);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = callback;
  return () => port2.postMessage(0);
}

/** Resolves once waiting messages are handled. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => onNextTurn(resolve)());
}

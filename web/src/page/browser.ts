/** The real browser, as the playground's state sees it. */

import { keeperIn } from "../state/keeper.ts";
import type { Browser } from "./state/browser.ts";

/** Safari refuses more than 100 edits of the history in 30 seconds. */
const BURST = 20;
const REFILL_MS = 400;

/** A sandboxed frame refuses history and storage, and storage can be full. The game goes on. */
export function unlessRefused<Result>(act: () => Result): Result | null {
  try {
    return act();
  } catch {
    return null;
  }
}

export function addressOf(fragment: string): string {
  return new URL(`#${fragment}`, location.href).href;
}

/** `onArrival` is given the fragment after Back, Forward or a link. */
export function realBrowser(onArrival: (fragment: string) => void): Browser {
  let shown = location.hash;
  let unwritten: string | undefined;
  let timer: number | undefined;
  /** When the edits so far will have been paid for, at the steady rate. */
  let paidAt = 0;

  const edit = (method: "pushState" | "replaceState", address: string): void => {
    paidAt = Math.max(paidAt, performance.now()) + REFILL_MS;
    unlessRefused(() => history[method](null, "", address));
    shown = location.hash;
  };
  const flush = (): void => {
    if (unwritten !== undefined) edit("replaceState", addressOf(unwritten));
    unwritten = undefined;
  };
  // A browser may send either event or both.
  for (const type of ["popstate", "hashchange"]) {
    addEventListener(type, () => {
      if (location.hash === shown) return;
      [shown, unwritten] = [location.hash, undefined];
      onArrival(shown.slice(1));
    });
  }
  return {
    replace(fragment) {
      unwritten = fragment;
      clearTimeout(timer);
      const wait = paidAt - performance.now() - BURST * REFILL_MS;
      if (wait > 0) timer = window.setTimeout(flush, Math.min(wait, REFILL_MS));
      else flush();
    },
    turnPage() {
      flush();
      edit("pushState", location.href);
    },
    lasting: keeperIn(() => localStorage, "nimlab-games"),
    passing: keeperIn(() => sessionStorage, "nimlab-places"),
  };
}

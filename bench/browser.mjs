// Times dist/nimlab.js in Chromium.

import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/browsers.mjs";
import { fastest } from "./report.mjs";

export const SCRIPT = "dist/nimlab.js";

export class Browser {
  #browser;
  #repeats;

  static async launch(repeats) {
    const launched = new Browser();
    launched.#browser = await chromium.launch({
      executablePath: findChromium(),
      args: CHROMIUM_FLAGS,
    });
    launched.#repeats = repeats;
    return launched;
  }

  get version() {
    return this.#browser.version();
  }

  blankPage() {
    return this.#browser.newPage();
  }

  /** A page that has only just loaded the script, and has no worker yet. It sees so many cores. */
  async freshPage(script = SCRIPT, cores = 1) {
    const page = await this.blankPage();
    await page.evaluate((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
    }, cores);
    await page.addScriptTag({ path: script });
    return page;
  }

  /** Runs `measure` on a fresh page for each repeat. */
  onFreshPage(measure, cores = 1) {
    return fastest(this.#repeats, async () => {
      const page = await this.freshPage(SCRIPT, cores);
      return measure(page).finally(() => page.close());
    });
  }

  /** One call of the API in a fresh page. The time includes starting the worker. */
  call(name, ...args) {
    return this.onFreshPage((page) => timedCall(page, name, ...args));
  }

  close() {
    return this.#browser.close();
  }
}

export function timedCall(page, name, ...args) {
  return page.evaluate(
    async ([name, args]) => {
      const start = performance.now();
      const answer = await window.nimlab[name](...args);
      return { seconds: (performance.now() - start) / 1000, answer };
    },
    [name, args],
  );
}

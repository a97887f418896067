// What a reader does and sees, by parts, roles and events alone.

import { expect } from "@playwright/test";
import type { Browser } from "./browser.ts";

/** Runs in the page. */
function equip() {
  window.heard = [];
  for (const type of ["analysis", "move", "end", "answer", "error"]) {
    document.addEventListener(`nimlab-${type}`, ({ detail }) => heard.push({ type, ...detail }));
  }
  for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, (event) =>
      heard.push({ type: "error", message: `${event.message ?? event.reason}` }),
    );
  }
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((it) => [
      it,
      ...(it.shadowRoot ? within(it.shadowRoot) : []),
    ]);
  window.all = (selector) => within(document).filter((it) => it.matches(selector));
}

export class Reader {
  constructor(readonly browser: Browser) {}

  async open(url: string) {
    await this.browser.open("about:blank");
    await this.browser.open(url);
    await this.browser.run(equip);
  }

  heard(type: string) {
    return this.browser.run((type) => heard.filter((it) => it.type === type), type);
  }

  expectEvent(type: string, detail: object) {
    return expect.poll(() => this.heard(type)).toContainEqual(expect.objectContaining(detail));
  }

  /** The text of each element that matches, in any shadow root. */
  texts(selector: string): Promise<string[]> {
    return this.browser.run((selector) => all(selector).map((it) => it.textContent), selector);
  }

  waitFor(selector: string) {
    return expect.poll(() => this.texts(selector), selector).not.toEqual([]);
  }

  /** Clicks the first match, at these fractions of its width and height. */
  async click(selector: string, across = 0.5, down = 0.5) {
    await this.waitFor(selector);
    const { x, y, width, height } = await this.browser.run((selector) => {
      all(selector)[0].scrollIntoView({ block: "center", behavior: "instant" });
      return all(selector)[0].getBoundingClientRect().toJSON();
    }, selector);
    await this.browser.click(x + across * width, y + down * height);
  }

  async enter(selector: string, text: string) {
    await this.waitFor(selector);
    await this.browser.run((selector) => all(selector)[0].focus(), selector);
    await this.browser.enter(text);
  }
}

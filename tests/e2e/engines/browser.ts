// Chromium, Firefox and WebKit as installed, behind the few commands that all three can be given.

import puppeteer from "puppeteer-core";
import {
  CHROMIUM_FLAGS,
  findChromium,
  findFirefox,
  findWebKitDriver,
} from "../../../scripts/browsers.mjs";
import { launchWebKit } from "./webkit.ts";

export interface Browser {
  open(url: string): Promise<unknown>;
  /** Runs a function in the page, and gives its result. */
  run<Result>(script: (...args: never[]) => Result, ...args: unknown[]): Promise<Awaited<Result>>;
  /** With the real mouse, at a point of the viewport. */
  click(x: number, y: number): Promise<unknown>;
  /** With the real keyboard, and then Enter. */
  enter(text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export const ENGINES = {
  Chromium: {
    program: findChromium(),
    launch: (executablePath: string) =>
      launchPuppeteer({
        executablePath,
        args: [...CHROMIUM_FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      }),
  },
  Firefox: {
    program: findFirefox(),
    launch: (executablePath: string) => launchPuppeteer({ browser: "firefox", executablePath }),
  },
  WebKit: { program: findWebKitDriver(), launch: launchWebKit },
};

async function launchPuppeteer(options): Promise<Browser> {
  const defaultViewport = { width: 1280, height: 900 };
  const browser = await puppeteer.launch({ ...options, defaultViewport });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    async enter(text) {
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    close: () => browser.close(),
  };
}

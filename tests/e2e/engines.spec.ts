// A short set for all three browser engines. The other specs run in Chromium alone.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { analyze, legalMoves } from "../../dist/nimlab.mjs";
import { ENGINES } from "./engines/browser.ts";
import { Reader } from "./engines/reader.ts";

const BOARD = "[role=application]";
const MOVE_FIELD = "input[required]:not([type])";

for (const [engine, { program, launch }] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    test.skip(!program && !process.env.CI, `${engine} is missing: see scripts/browsers.mjs.`);
    let reader: Reader;
    test.beforeAll(async () => {
      reader = new Reader(await launch(program));
    });
    test.afterEach(async () => expect(await reader.heard("error")).toEqual([]));
    test.afterAll(() => reader?.browser.close());

    async function openArticle(body: string) {
      const file = test.info().outputPath("article.html");
      const script = `${test.info().project.use.baseURL}/nimlab.js`;
      writeFileSync(file, `<!doctype html><script src="${script}"></script><body>`);
      await reader.open(pathToFileURL(file).href);
      await reader.browser.run((body) => document.body.insertAdjacentHTML("beforeend", body), body);
    }

    for (const start of ["nim 3,3,3", "chomp 3x3", "cram 3x4"]) {
      test(`the playground plays ${start} to its end, with live values`, async ({ baseURL }) => {
        await reader.open(`${baseURL}/#v=1&opponent=friend&p=${start.replace(" ", "+")}&end`);
        await reader.waitFor(BOARD);
        await expect
          .poll(() => reader.texts("[part~=verdict]"))
          .toEqual([expect.stringMatching(/value\s+\d/)]);
        await reader.click(BOARD, 0.52, 0.5);
        for (let count = 1; ; count++) {
          await expect.poll(() => reader.heard("move")).toHaveLength(count);
          const { position, player } = (await reader.heard("move")).at(-1);
          const [next] = await legalMoves(position);
          if (!next) return reader.expectEvent("end", { winner: player });
          const { grundy } = await analyze(position);
          await reader.expectEvent("analysis", { position, grundy });
          await expect
            .poll(() => reader.texts("[part~=verdict]"))
            .toEqual([expect.stringMatching(`value\\s+${grundy}\\b`)]);
          await reader.enter(MOVE_FIELD, next.move);
        }
      });
    }

    test("a search runs, and stops at its time limit", async () => {
      await openArticle("");
      const answers = await reader.browser.run(async () => [
        (await nimlab.analyze("cram 5x6", { book: false })).grundy,
        (await nimlab.analyze("cram 9x9", { timeLimitMs: 100 })).status,
      ]);
      expect(answers).toEqual([2, "out-of-time"]);
    });

    test("a hard search gets a helper, which proves facts and ends with it", async () => {
      await openArticle("");
      const seen = await reader.browser.run(async () => {
        Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
        const events = [];
        let onEnd = () => {};
        const ended = new Promise((resolve) => {
          onEnd = resolve;
        });
        const stop = new AbortController();
        window.Worker = class extends Worker {
          postMessage(message, transfer) {
            if (!message.port) return super.postMessage(message, transfer);
            // Stands between the helper and its leader.
            const { port1, port2 } = new MessageChannel();
            message.port.onmessage = ({ data }) => port1.postMessage(data);
            port1.onmessage = ({ data }) => {
              message.port.postMessage(data);
              if (data.length < 1000 || stop.signal.aborted) return;
              events.push("news");
              stop.abort();
            };
            super.postMessage({ ...message, port: port2 }, [port2]);
          }

          terminate() {
            events.push("end");
            onEnd();
            super.terminate();
          }
        };
        await nimlab.analyze("cram 9x9", { signal: stop.signal }).catch(() => {});
        await ended;
        return [...events, (await nimlab.analyze("cram 5x6", { book: false })).grundy];
      });
      expect(seen).toEqual(["news", "end", 2]);
    });

    test("a tree opens a node, and a table fills", async () => {
      await openArticle(`<nimlab-tree position="nim 2,3" depth="1" merge="none" controls="none"></nimlab-tree>
        <nimlab-table family="cram-row" length="20"></nimlab-table>`);
      const count = async () => (await reader.texts("[role=treeitem]")).length;
      await expect.poll(count).toBe(6);
      await reader.click("[role=treeitem][aria-expanded=false]");
      await reader.browser.enter("");
      await expect.poll(count).toBeGreaterThan(6);
      await expect
        .poll(async () => (await reader.texts("[part~=cell]")).length)
        .toBeGreaterThanOrEqual(20);
    });

    test("an exercise is solved", async () => {
      await openArticle('<nimlab-puzzle position="chomp 3x3"></nimlab-puzzle>');
      await reader.click(BOARD);
      await reader.expectEvent("answer", { kind: "move", correct: true });
    });

    test("under CSS zoom, a click plays the square beneath it", async () => {
      await openArticle(`<div id="outer"><div id="zoomed" style="zoom: .7">
        <nimlab-game position="chomp 4x6" opponent="friend" controls="none" values="none"></nimlab-game></div></div>`);
      await reader.waitFor(BOARD);
      // Engines differ on the units of a box within a zoom, but not on shares of one such box in another.
      const shares = await reader.browser.run((selector) => {
        const [board, whole] = [all(selector)[0], zoomed].map((it) => it.getBoundingClientRect());
        return [
          (board.x - whole.x + (board.width * 3.5) / 6) / whole.width,
          (board.y - whole.y + (board.height * 1.5) / 4) / whole.height,
        ];
      }, BOARD);
      await reader.click("#outer", ...shares);
      await reader.expectEvent("move", { move: "d3" });
    });
  });
}

// With SCREENS=hr,pl the text and a picture of each screen go to test-results/screens/.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { LESSONS } from "../../scripts/build/lessons.mjs";
import { REFUSED } from "../headless/refusals.ts";
import { test } from "./hosts.ts";
import { walk, wordsCutOff, wordsOnScreen } from "./languages/screens.ts";

const messagesOf = (tag) => JSON.parse(readFileSync(`dist/languages/${tag}.json`, "utf8"));

/** English in full-width letters, so that any plain letter on a screen has come from elsewhere. */
function madeUpLanguage() {
  const widened = (letter) =>
    letter.length > 1 ? letter : String.fromCharCode(letter.charCodeAt(0) + 0xfee0);
  const messages = messagesOf("en");
  for (const entries of Object.values(messages))
    for (const [key, text] of Object.entries(entries)) {
      entries[key] = text.replace(/\{\{\w+\}\}|[a-z]/gi, widened);
      if (key.endsWith("_other")) entries[key.replace(/other$/, "few")] = entries[key];
    }
  return messages;
}

/** What is the same in every language: notation, attributes with their values, and names. */
const UNTRANSLATED = new Set(
  [
    ...REFUSED.map(({ position, move = "" }) => `${position.slice(0, 99)} ${move}`),
    "look dominoes dots crosses cells paint regions below turtles ruler subsets",
    "nimlab web languages English Hrvatski Polski",
  ].flatMap((text) => text.match(/[a-z]+/gi) ?? []),
);

/** Rows of coins and of clues, and the name of a file. */
const NOTATION = /\b[HT]+\b|[rb.]+(\/[rb.]+)+|\S+\.(js|tex)\b/g;

test("in a made-up language, no element, view or error shows an unmarked word", async ({
  page,
}) => {
  test.slow();
  const messages = madeUpLanguage();
  // The playground loads only the languages that it offers, so this one stands in for Croatian.
  const body = `addEventListener("DOMContentLoaded", () => nimlab.addLanguage("hr", ${JSON.stringify(messages)}));
    globalThis.nimlab?.addLanguage("hr", ${JSON.stringify(messages)})`;
  await page.route("**/nimlab.hr.js", (route) =>
    route.fulfill({ body, contentType: "text/javascript; charset=utf-8" }),
  );
  const unmarked = new Set();
  await walk(page, "hr", messages, async (screen) => {
    const lines = await page.evaluate(wordsOnScreen);
    expect(lines.join(), screen).toMatch(/[\uff41-\uff5a]{4}/);
    for (const line of lines) {
      // Croatian's "and" is one letter, as are the names of columns and elements.
      const words = line.replace(NOTATION, "").match(/[a-zA-Z]{2,}|\b[NP]\b|\{\{/g) ?? [];
      if (words.some((word) => !UNTRANSLATED.has(word))) unmarked.add(line.slice(0, 200));
    }
  });
  expect([...unmarked]).toEqual([]);
});

for (const tag of (process.env.SCREENS ?? "pl").split(",")) {
  test(`in ${tag} on a phone, nothing is cut off`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 740 });
    const folder = `test-results/screens/${tag}`;
    const cut = [];
    const look = async (screen) => {
      cut.push(...(await page.evaluate(wordsCutOff)).map((words) => `${screen}: ${words}`));
      if (!process.env.SCREENS) return;
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${folder}/${screen}.txt`, (await page.evaluate(wordsOnScreen)).join("\n"));
      await page.screenshot({ path: `${folder}/${screen}.png`, fullPage: true });
    };
    await walk(page, tag, messagesOf(tag), look);
    for (const lesson of LESSONS) {
      await page.goto(`/lessons/${lesson}.${tag}.html`);
      await page.locator("nimlab-puzzle button").last().waitFor();
      await look(`lesson-${lesson}`);
    }
    expect(cut).toEqual([]);
  });
}

// Share links, their `state` and the addresses of embed.html, in version 1.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { expectEvent, listen, part } from "./page.ts";

test.beforeEach(({ page }) => listen(page));

/** The fields of a link, the position that it shows, and properties of its game. */
const GAMES = [
  ["p=nim+1,3,15,7&m=h3-12,h1-1", "nim 0,3,3,7", { opponent: "perfect", first: "you" }],
  ["opponent=easy&first=computer&p=chomp+3x5&m=d2", "chomp 5,3,3", { opponent: "easy" }],
  [
    "opponent=friend&look=dots&coordinates=true&p=misere+cram+%23../.../...&m=a1-a2",
    "misere cram #../#../#..",
    { look: "dots", coordinates: true },
  ],
  ["opponent=friend&p=poset+%C5%BE%3Cb,c&m=b,c", "poset ž", {}],
  ["opponent=friend&p=nim+3+%2B+cram+3x3&m=2:a1-b1", "nim 3 + cram .../.../##.", {}],
  [
    "opponent=friend&orientation=top-right&at=1&p=chomp+2x4&m=d2,b1",
    "chomp 4,3",
    { orientation: "top-right" },
  ],
  ["opponent=friend&p=cram+2x4+no-mirror&m=a1-a2", "cram #.../#... no-mirror ban d1-d2", {}],
];

test("a link opens its game, with its moves and settings", async ({ page }) => {
  const game = page.locator("nimlab-game");
  for (const [fields, position, properties] of GAMES) {
    await page.goto("about:blank");
    await page.goto(`/index.html#v=1&${fields}&end`);
    await expectEvent(page, "analysis", { position });
    for (const entry of Object.entries(properties)) await expect(game).toHaveJSProperty(...entry);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await page.goto("/index.html#v=1&opponent=friend&values=none&at=1&p=nim+5&m=h1-1,h1-2&end");
  await expect(game.getByRole("button", { name: "Show values" })).toBeVisible();
  await game.getByRole("button", { name: "Redo" }).click();
  await expect(page).toHaveURL(/&p=nim\+5&m=h1-1,h1-2&end$/);
  await expect(page).not.toHaveURL(/at=1/);
});

test("each Practice link opens the puzzle that it always has", async ({ page }) => {
  const sample = readFileSync("tests/release/samples/practice-links-1.tsv", "utf8");
  const [, ...lines] = sample.trim().split(/\r?\n/);
  expect(lines).toHaveLength(120);
  await page.goto("/index.html#practice");
  for (const [state, position] of lines.map((line) => line.split("\t"))) {
    await page.goto(`/index.html#v=1&view=practice&state=${state}&end`);
    await page.waitForFunction(
      ([kind, position]) => {
        const find = (root) =>
          root.querySelector("nimlab-puzzle") ??
          [...root.querySelectorAll("*")]
            .map((it) => it.shadowRoot && find(it.shadowRoot))
            .find(Boolean);
        const puzzle = find(document);
        return puzzle?.kind === kind && puzzle.position === position;
      },
      [state.split("-")[0], position],
    );
  }
  await page.goto("/index.html#v=1&view=practice&state=rebuild-2-7&end");
  const puzzle = page.locator("nimlab-puzzle");
  for (const entry of Object.entries({ kind: "rebuild", level: "2", seed: "7" })) {
    await expect(puzzle).toHaveJSProperty(...entry);
  }
});

test("a link to the Lab opens its table, with its choices", async ({ page }) => {
  const states = {
    "three-row,a:5": { family: "three-row", a: "5" },
    "regions,value:2,label:1/2": { family: "regions", value: "2", label: "1/2" },
    "cram-row": { family: "cram-row" },
    chomp: { family: "chomp" },
    cram: { family: "cram" },
  };
  const table = page.locator("nimlab-table:visible");
  for (const [state, properties] of Object.entries(states)) {
    await page.goto(`/index.html#v=1&view=lab&state=${state}&end`);
    for (const entry of Object.entries(properties)) await expect(table).toHaveJSProperty(...entry);
  }
  await page.goto("about:blank");
  await page.goto("/index.html#lab");
  await expect(table).toHaveJSProperty("family", "cram");
});

test("an address of embed.html shows its figure", async ({ page }) => {
  const open = (fields) => page.goto(`/embed.html#v=1&${fields}&end`);
  await open("figure=game&position=nim+1,2&moves=h1-1&opponent=perfect&first=computer&theme=dark");
  await expectEvent(page, "end", { winner: 2 });
  await open("figure=board&position=chomp+2x3&coordinates=&size=figure&theme=auto");
  await expect(part(page.locator("nimlab-board"), "board").locator("text")).toHaveCount(5);
  await open("figure=tree&position=nim+1,1&depth=all&merge=none&max-nodes=9&theme=light");
  await expect(part(page.locator("nimlab-tree"), "node")).toHaveCount(5);
  await open("figure=table&family=cram&rows=2&columns=1-3");
  await expect(part(page.locator("nimlab-table"), "cell")).toHaveText([/^1/, /^0/, /^1/]);
  await open("figure=puzzle&kind=nimber&position=nim+3+%2B+cram+%23../...");
  await expect(page.locator("nimlab-puzzle")).toHaveJSProperty("position", "nim 3 + cram #../...");
  await expect(part(page.locator("nimlab-puzzle"), "card")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

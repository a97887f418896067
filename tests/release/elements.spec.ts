// The elements of the first release: attributes, properties, events, parts and custom properties.

import { expect, test } from "@playwright/test";
import { article, expectEvent, part, typeMove } from "./page.ts";

const LOOKS = ["dominoes", "dots", "crosses", "cells"];
const CORNERS = ["bottom-left", "top-left", "bottom-right", "top-right"];
const SPOTLIGHTS = ["least", "minimal", "greatest", "maximal", "incomparable", "none"];
const CONTROLS = "status undo redo restart step values opponent moves why review poset all none";

/** An element, its other attributes, and values of one attribute. The first two look different. */
const SETTINGS = [
  ["board", {}, "position", ["nim 1", "nim 2"]],
  ["board", { position: "cram 2x2" }, "moves", ["a1-a2", "a1-b1"]],
  ["board", { position: "cram 2x2" }, "look", LOOKS],
  ["board", { position: "cram 2x2" }, "coordinates", ["", "false"]],
  ["board", { position: "chomp 2x2" }, "orientation", CORNERS],
  ["board", { position: "cram 2x2" }, "size", ["inline", "figure"]],
  ["board", { position: "cram 2x2" }, "mark", ["a1-a2", "a1-b1"]],
  ["board", { position: "cram 2x2" }, "values", ["moves", "none"]],
  ["board", { position: "poset a<b, a<c" }, "spotlight", ["maximal", ...SPOTLIGHTS]],
  ["board", { position: "nim 1,2" }, "beside", ["poset", "none"]],
  ["game", { position: "cram 2x2" }, "look", LOOKS],
  ["game", { position: "cram 2x2" }, "coordinates", ["", "false"]],
  ["game", { position: "chomp 2x2" }, "orientation", CORNERS],
  ["game", { position: "nim 1,1" }, "opponent", ["friend", "easy", "medium", "perfect"]],
  ["game", { position: "cram 2x2" }, "opponent", ["friend", "half-turn"]],
  ["game", { position: "chomp 2x2" }, "opponent", ["friend", "equal-arms", "staircase"]],
  ["game", { position: "nim 1", opponent: "perfect" }, "first", ["you", "computer"]],
  ["game", { position: "nim 1,2" }, "values", ["none", "all", "verdict", "grundy moves"]],
  ["game", { position: "nim 1,2" }, "controls", CONTROLS.split(" ")],
  ["game", { position: "nim 1,2" }, "replay", ["h1-1", "h1-1 h2-2"]],
  ["game", { position: "nim 1,2" }, "why", ["", "false"]],
  ["game", { position: "poset a<b, a<c" }, "spotlight", ["maximal", "least"]],
  ["game", { position: "nim 1,2" }, "beside", ["poset", "none"]],
  ["tree", { position: "nim 1,2" }, "mode", ["explore", "strategy", "steps", "practice"]],
  ["tree", { position: "nim 1,2" }, "depth", ["1", "all"]],
  ["tree", { position: "nim 1,1" }, "merge", ["none", "shape", "symmetry"]],
  ["tree", { position: "nim 1,2" }, "values", ["nimber", "outcome", "none"]],
  ["tree", { position: "nim 1,2" }, "direction", ["down", "right"]],
  ["tree", { position: "nim 2,3", depth: "all" }, "max-nodes", ["6", "5000"]],
  ["tree", { position: "nim 1" }, "controls", ["all", "none", "mode options zoom details"]],
  ["tree", { position: "nim 1" }, "words", ["safe,unsafe", "L,W"]],
  ["tree", { position: "cram 2x2" }, "look", LOOKS],
  ["value", { position: "nim 3" }, "show", ["grundy", "outcome", "winner"]],
  ["value", { position: "nim 3" }, "moves", ["h1-1", "h1-2"]],
  ["puzzle", { position: "nim 1,2" }, "kind", ["move", "which", "nimber", "win", "shortest"]],
  ["puzzle", { kind: "rebuild" }, "level", ["1", "2", "3"]],
  ["puzzle", { kind: "rebuild" }, "seed", ["1", "7"]],
  ["table", { rows: "2", columns: "2" }, "family", ["cram", "chomp"]],
  ["table", { columns: "2" }, "rows", ["1", "1,3-4"]],
  ["table", { rows: "2" }, "columns", ["1", "1,3-4"]],
  ["table", { family: "cram-row" }, "length", ["5", "40"]],
  ["table", { family: "regions" }, "cells", ["2", "3-4"]],
  ["table", { family: "regions", cells: "4" }, "value", ["0", "2"]],
  ["table", { family: "regions", cells: "4" }, "label", ["1", "1/2"]],
  ["table", { family: "three-row" }, "a", ["3", "5"]],
];

/** Runs in the page: all that an element holds, through every shadow root. */
function defineContents() {
  window.contents = (node) =>
    [
      node.nodeType === Node.TEXT_NODE ? node.data : "",
      ...[...(node.attributes ?? [])].map(({ value }) => value),
      ...[...(node.shadowRoot ?? node).childNodes].map(window.contents),
    ].join("");
}

for (const way of ["attribute", "property"]) {
  test(`each ${way} takes its values, and changes the figure`, async ({ page }) => {
    await article(page, "");
    await page.evaluate(defineContents);
    await page.evaluate(
      ([settings, way]) => {
        window.groups = settings.map(([tag, others, name, values]) =>
          values.map((value) => {
            const element = document.createElement(`nimlab-${tag}`);
            for (const entry of Object.entries(others)) element.setAttribute(...entry);
            const flag = name === "why" || name === "coordinates";
            if (way === "attribute") element.setAttribute(name, value);
            else element[name.replace("-n", "N")] = flag ? value !== "false" : value;
            return document.body.appendChild(element);
          }),
        );
      },
      [SETTINGS, way],
    );
    await expect(page.locator("nimlab-table [part~=plot]").last()).toBeVisible();
    await expect(page.locator("nimlab-value [part~=value]")).toHaveText([
      "3",
      "N",
      "the player to move",
      "2",
      "1",
    ]);
    const alike = () =>
      page.evaluate((settings) => {
        const inside = ({ shadowRoot }) => window.contents(shadowRoot);
        const isAlike = ([one, other]) => inside(one) === inside(other);
        return settings.filter((_, index) => isAlike(window.groups[index]));
      }, SETTINGS);
    await expect.poll(alike).toEqual([]);
    await expect(page.locator("[part~=error]")).toHaveCount(0);
  });
}

test("text is a position, the fallback is not, and a change is followed", async ({ page }) => {
  await article(
    page,
    `<nimlab-value id="text" show="outcome" words="safe,unsafe">
      cram
      #..
      ...
      <span slot="fallback">nim 9</span></nimlab-value>`,
  );
  const value = page.locator("#text");
  await expect(part(value, "value")).toHaveText("safe");
  await expect(page.getByText("nim 9")).toBeHidden();
  await value.evaluate((element) => element.setAttribute("position", "nim 1"));
  await expect(part(value, "value")).toHaveText("unsafe");
  await value.evaluate((element) => element.setAttribute("position", "nim -1"));
  await expect(part(value, "error")).toContainText("negative");
  await expectEvent(page, "error", { message: expect.stringContaining("negative") });
  expect(await page.evaluate(() => window.nimlab.play("nim 2", "h1-1"))).toBe("nim 1");
});

test("a game fires its events, and has its parts", async ({ page }) => {
  await article(
    page,
    `<nimlab-game id="game" position="nim 1,2" opponent="perfect" why></nimlab-game>
    <nimlab-tree for="game"></nimlab-tree>`,
  );
  const game = page.locator("#game");
  await expectEvent(page, "analysis", { position: "nim 1,2", outcome: "N", grundy: 3 }, "game");
  for (const name of ["status", "board", "verdict", "controls", "button", "why"]) {
    await expect(part(game, name).first(), name).toBeVisible();
  }
  await expect(part(page.locator("nimlab-tree"), "node")).toHaveCount(4);
  await typeMove(game, "h1-1");
  await expectEvent(page, "move", { move: "h1-1", position: "nim 0,2", player: 1 });
  await expectEvent(page, "move", { move: "h2-2", position: "nim 0,0", player: 2 });
  await expectEvent(page, "end", { winner: 2 });
  for (const name of ["moves", "review"]) await expect(part(game, name), name).toBeVisible();
});

test("phrases show and play moves, from where the author left the figure", async ({ page }) => {
  await article(
    page,
    `<nimlab-game id="game" position="nim 2,4" moves="h1-1"></nimlab-game>
    <a href="#game" data-nimlab-play="h2-1">one</a>
    <button data-nimlab-for="game" data-nimlab-play="h2-2 h1-1">two</button>
    <nimlab-board id="bar" position="chomp 2x2"></nimlab-board>
    <a href="#bar" data-nimlab-show="b2">bite</a>`,
  );
  await expectEvent(page, "analysis", { position: "nim 1,4" });
  await page.getByText("one", { exact: true }).click();
  await expectEvent(page, "analysis", { position: "nim 1,3" });
  await page.getByText("two", { exact: true }).click();
  await expectEvent(page, "analysis", { position: "nim 0,2" });
  const board = part(page.locator("#bar"), "board");
  const plain = await board.innerHTML();
  await page.getByText("bite", { exact: true }).hover();
  await expect.poll(() => board.innerHTML()).not.toBe(plain);
});

test("an exercise and a table fire their events, and all have their parts", async ({ page }) => {
  await article(
    page,
    `<nimlab-value position="cram 9x9"></nimlab-value>
    <nimlab-puzzle position="nim 1,2"></nimlab-puzzle>
    <nimlab-table id="bars" family="chomp" rows="2" columns="3"></nimlab-table>
    <nimlab-table id="row" family="three-row" a="5"></nimlab-table>
    <nimlab-board position="poset a<b" spotlight="least"></nimlab-board>
    <nimlab-tree position="nim 1,2"></nimlab-tree>`,
  );
  const puzzle = page.locator("nimlab-puzzle");
  await typeMove(puzzle, "h2-1");
  await expectEvent(page, "answer", { kind: "move", correct: true, attempts: 1, hints: 0 });
  await part(page.locator("#bars"), "cell").first().click();
  await expectEvent(page, "open", { position: "chomp 2x3" });
  await part(page.locator("nimlab-tree"), "node").first().click();
  const parts = {
    "nimlab-value": "progress",
    "nimlab-puzzle": "card prompt board controls feedback",
    "#bars": "caption table cell legend opened",
    "#row": "plot",
    "body > nimlab-board": "board caption",
    "nimlab-tree": "toolbar canvas node details mex",
  };
  for (const [host, names] of Object.entries(parts)) {
    for (const name of names.split(" ")) {
      await expect(part(page.locator(host), name).first(), `${host} ${name}`).toBeAttached();
    }
  }
  await page.evaluate(() => addEventListener("nimlab-open", (event) => event.preventDefault()));
  await page.locator("#bars").evaluate((table) => table.setAttribute("rows", "1"));
  await part(page.locator("#bars"), "cell").first().click();
  await expectEvent(page, "open", { position: "chomp 1x3" });
  await expect(part(page.locator("#bars"), "opened")).toHaveCount(0);
});

test("each custom property reaches what it styles", async ({ page }) => {
  await article(
    page,
    `<main><nimlab-game position="cram 3x4 + chomp 2x2 + nim 2" moves="1:a1-a2 1:b1-b2"></nimlab-game>
    <nimlab-game id="game" position="cram 2x3"></nimlab-game>
    <nimlab-puzzle position="nim 1,2"></nimlab-puzzle>
    <nimlab-tree position="nim 2,3" depth="all"></nimlab-tree>
    <nimlab-board position="cram 2x2" mark="a1-a2"></nimlab-board>
    <p>See <nimlab-board id="inline" position="cram 3x3"></nimlab-board> here.</p></main>`,
  );
  await expectEvent(page, "analysis", { position: "cram 2x3" }, "game");
  const main = page.locator("main");
  const set = (name, value) =>
    main.evaluate(
      ({ style }, [name, value]) => style.setProperty(`--nimlab-${name}`, value),
      [name, value],
    );
  const inUse = (value) =>
    main.locator("*").evaluateAll((all, value) => {
      const names = ["color", "background-color", "border-top-color", "fill", "stroke"];
      return all.some((element) => {
        const style = getComputedStyle(element);
        return [...names, "font-family", "font-size"].some(
          (name) => style.getPropertyValue(name) === value,
        );
      });
    }, value);
  const colours = "ink muted paper panel line accent win red blue cell chocolate wood".split(" ");
  const values = [
    ...colours.map((name, index) => [name, `rgb(1, 2, ${index})`]),
    ["font", "PinnedSans"],
    ["serif", "PinnedSerif"],
    ["font-size", "17.5px"],
  ];
  for (const [name, value] of values) {
    await set(name, value);
    await expect.poll(() => inUse(value), name).toBe(true);
  }

  const height = async (host, name) =>
    Math.round((await part(page.locator(host), name).boundingBox()).height);
  const sizes = [
    ["zoom", "3", "#game", "board", 240, 260],
    ["board-height", "100px", "#game", "board", 90, 100],
    ["inline-height", "70px", "#inline", "board", 65, 70],
    ["tree-height", "200px", "nimlab-tree", "canvas", 150, 204],
  ];
  for (const [property, value, host, name, least, most] of sizes) {
    await set(property, value);
    const isWithin = async () => {
      const found = await height(host, name);
      return found >= least && found <= most ? true : found;
    };
    await expect.poll(isWithin, property).toBe(true);
  }
});

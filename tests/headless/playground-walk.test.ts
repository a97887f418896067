// Two tabs share a storage, and a restless reader works every control of both.

import assert from "node:assert/strict";
import { test } from "node:test";
import { rules } from "../../web/src/engine/index.ts";
import { writeLink } from "../../web/src/page/state/link.ts";
import { RULES } from "../../web/src/page/state/notation.ts";
import { NEW_PARTS } from "../../web/src/page/state/pens.ts";
import { FRONT_FAMILIES, otherFamilies } from "../../web/src/page/state/presets.ts";
import { MOST_SAVED } from "../../web/src/page/state/saved-games.ts";
import { opponentsFor } from "../../web/src/state/game-opponents.ts";
import { seededRandom } from "../api/reference.mjs";
import { keeper, Tab } from "./game-helpers.ts";

const WALKS = 20;
const STEPS = 300;
const TYPED = ["nim 2,2", "cram #../...", "poset a<b", "nim 2,", "", "chomp 3,1 + nim 1", "&=%"];

function walk(seed: number) {
  const random = seededRandom(seed);
  const pick = (items) => items[random(items.length)];
  const storage = keeper();
  const tabs = [new Tab("", storage), new Tab("", storage)];
  /** What the reader has made, and so must be able to get back. */
  const games = new Map();
  const drawings = new Set<string>();

  const move = ({ game, page }: Tab) => {
    const guess = !page.draft && rules.guessMove(game.scene.position);
    if (!guess) return;
    const byPerson = !game.isComputersTurn;
    if (byPerson) game.play(guess.move);
    else game.setLine([...game.scene.moves, guess.move]);
    const made = { start: game.scene.start, first: game.first, moves: game.scene.moves };
    if (byPerson) games.set(JSON.stringify(made), made);
  };
  /** A stroke may take the place of the drawing before it. Wiping that must not. */
  const draw =
    (edit, wipes = false) =>
    ({ page }: Tab) => {
      page.edit();
      const before = page.draft.scene.position;
      edit(page.draft);
      if (page.draft.scene.position === before) return;
      if (!wipes) drawings.delete(before);
      drawings.add(page.draft.scene.position);
    };
  const reload = (tab: Tab) => {
    const before = writeLink(tab.page.session);
    tab.reload();
    assert.equal(writeLink(tab.page.session), before);
  };
  const actions = [
    ...Array(10).fill(move),
    ({ game }) => game.undo(),
    ({ game }) => game.redo(),
    ({ game }) => game.restart(),
    ({ game }) => game.goTo(random(game.line.length + 1)),
    ({ game }) => game.canNudge && game.nudge(),
    ({ game }) => game.configure({ valuesShown: !game.valuesShown }),
    ({ game }) => game.configure({ opponent: pick(opponentsFor(game.scene.start)) }),
    ({ page }) => page.showFamily(pick([...FRONT_FAMILIES, ...otherFamilies()])),
    ({ page }) => page.openPreset(pick(page.presets.slice(0, 3))[0]),
    ({ page }) => page.saved.all.length && page.openSaved(pick(page.saved.all)),
    ({ page }) => page.showView(pick(["play", "play", "practice", "lab"])),
    ({ page }) => page.showDialog(pick(["options", "share", "embed", null])),
    ({ page }) => page.setFirst(pick(["you", "computer"])),
    ({ page }) => page.draft || page.setRule(pick(RULES)),
    ({ page }) => page.closeEditor({ cancel: !random(2) }),
    ({ page }) => page.playDraft(),
    draw((draft) => draft.pick(0, { part: 0, row: 0, column: random(2) })),
    draw((draft) => draft.resize(0, pick(["rows", "columns", "heaps"]), 1 + random(4))),
    draw((draft) => draft.type(pick(TYPED))),
    draw((draft) => draft.addPart(pick(Object.values(NEW_PARTS)))),
    draw((draft) => draft.clear(), true),
    draw((draft) => draft.undo(), true),
    (tab) => tab.visit(pick(["lab", "play", "v=1&p=nim+9&end", "v=1&p=nim+3&m=h1"])),
    (tab) => tab.go(-1),
    (tab) => tab.go(-1),
    (tab) => tab.go(1),
    reload,
  ];
  for (let step = 0; step < STEPS; step++) pick(actions)(pick(tabs));

  const { page, game } = new Tab("", storage);
  assert.ok(page.saved.all.length < MOST_SAVED, "the walk must stay within the limit");
  const found = page.saved.all.map((saved) => {
    page.openSaved(saved);
    return { start: game.scene.start, first: game.first, line: `${game.line},` };
  });
  for (const { start, first, moves } of games.values()) {
    const isKept = found.some(
      (it) => it.start === start && it.first === first && it.line.startsWith(`${moves},`),
    );
    assert.ok(isKept, `seed ${seed} lost ${start} with ${moves}`);
  }
  for (const drawing of drawings) {
    const isKept = found.some(({ start }) => start === drawing);
    assert.ok(isKept, `seed ${seed} lost the drawing ${drawing}`);
  }
  return games.size + drawings.size;
}

test("no sequence of controls, Back and reload loses a game or a drawing", () => {
  let made = 0;
  for (let seed = 1; seed <= WALKS; seed++) made += walk(seed);
  assert.ok(made > 20 * WALKS);
});

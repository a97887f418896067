// What the Embed dialog offers is what the screen shows.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { sceneOf } from "../../web/src/boards/scene.ts";
import { ready } from "../../web/src/engine/index.ts";
import { render } from "../../web/src/figures/render.ts";
import { readAddress, writeAddress } from "../../web/src/page/embed/address.ts";
import { draftOffers, gameOffers } from "../../web/src/page/embed/offers.ts";
import { Studio } from "../../web/src/page/embed/studio.ts";
import { toSvg } from "../../web/src/picture/svg.ts";
import { GameState } from "../../web/src/state/game.ts";

before(ready);

function gameOf(position, settings = {}) {
  const game = new GameState(0);
  game.configure({ valuesShown: false, ...settings });
  game.load(sceneOf(position));
  return game;
}

async function boardStudio(position) {
  const studio = new Studio(draftOffers(position, {}).slice(1));
  await studio.drawn;
  return studio;
}

test("a game that is rewound to the computer's turn is embedded with the computer waiting", () => {
  const game = gameOf("nim 3,4", { opponent: "perfect" });
  game.resume(["h1-1", "h2-2"], 1);
  const { position, moves, replay, opponent, first } = gameOffers(game)[0].attributes;

  const copy = new GameState(0);
  copy.configure({ opponent, first, valuesShown: false });
  copy.load(sceneOf(position, moves.split(" ")), replay.split(" "));
  assert.deepEqual([copy.scene.position, copy.computerSide, copy.thinking], ["nim 2,4", 2, false]);
});

test("a game keeps its open Why panel, and only the looks that change its board", () => {
  const style = { look: "dots", orientation: "top-left" };
  const game = gameOf("chomp 2x3", { style, valuesShown: true, whyOpen: true });
  assert.deepEqual(gameOffers(game)[0].attributes, {
    position: "chomp 2x3",
    orientation: "top-left",
    why: "",
  });
});

test("a long board is exported from the part in view", async () => {
  const game = gameOf("cram 1x200");
  game.viewports = [{ row: 0, column: 104 }];
  for (const offer of gameOffers(game)) {
    const { still, pieces } = await offer.draw({}, {});
    assert.equal(pieces[0].name, "da1");
    assert.match(toSvg(still), />da</);
  }
});

test("every piece of every game can be painted and labelled, and the tag draws the preview", async () => {
  for (const position of [
    "cram 2x2",
    "chomp 3,1",
    "nim 1,3",
    "poset subsets 2",
    "nim 2 + cram .#/..",
  ]) {
    const studio = await boardStudio(position);
    const plain = toSvg(studio.figure.still);
    for (const { name } of studio.figure.pieces) {
      studio.annotate((all) => {
        all.tool = "green";
        all.point(name);
        all.type("<b>: c");
        all.point(name);
      });
    }
    await studio.drawn;
    const { kind, attributes, still } = studio.figure;
    assert.equal(studio.refusal, "");
    assert.notEqual(toSvg(still), plain);
    assert.equal(await render("board", attributes), `${toSvg(still)}\n`);
    const { figure, damage } = readAddress(writeAddress(studio.figure).split("#")[1]);
    assert.deepEqual([figure, damage], [{ kind, attributes }, []]);
  }
});

test("labels count on, and pointing twice undoes", async () => {
  const studio = await boardStudio("cram 1x5");
  const { annotations } = studio;
  for (const piece of ["a1", "b1", "a1"]) annotations.point(piece);
  annotations.type("9");
  for (const piece of ["a1", "b1", "c1", "b1"]) annotations.point(piece);
  assert.deepEqual(annotations.attributes(), { paint: "yellow: b1", labels: "a1: 9; c1: 11" });
  annotations.type("a;b");
  studio.annotate((all) => all.point("e1"));
  assert.match(studio.refusal, /semicolon/);
});

test("a board is offered the extras that it can show, and one kind of values at a time", async () => {
  assert.deepEqual((await boardStudio("cram 2x3")).extras, [
    "moveValues",
    "regionValues",
    "regionLabels",
  ]);
  const studio = await boardStudio("nim 3,5");
  assert.deepEqual(studio.extras, ["counts", "moveValues", "binary"]);
  for (const extra of studio.extras) studio.toggle(extra);
  await studio.drawn;
  assert.deepEqual(studio.figure.attributes, {
    position: "nim 3,5",
    size: "figure",
    counts: "",
    values: "binary",
  });
});

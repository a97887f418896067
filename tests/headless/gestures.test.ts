import assert from "node:assert/strict";
import { test } from "node:test";
import { centre } from "../../web/src/boards/layout.ts";
import { moveValues } from "../../web/src/boards/move-values.ts";
import { picture } from "../../web/src/boards/picture.ts";
import { sceneOf, splitMoves } from "../../web/src/boards/scene.ts";
import { hintOf } from "../../web/src/elements/surface/hint.ts";
import { ready, rules } from "../../web/src/engine/index.ts";
import { Gestures } from "../../web/src/state/gestures.ts";

await ready();

const [RIGHT, DOWN, UP] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

function board(position, moves = "", offers = undefined) {
  const gestures = new Gestures(offers);
  gestures.show(sceneOf(position, splitMoves(moves)));
  const at = (name, x = 0, y = 0) => {
    const middle = centre(gestures.drawings[0].pieces.find((piece) => piece.name === name).area);
    return { x: middle.x + x, y: middle.y + y };
  };
  return {
    gestures,
    click: (...place) => gestures.press(0, at(...place), "mouse"),
    tap: (...place) => gestures.press(0, at(...place), "touch"),
    hint: () => hintOf(gestures, {}),
  };
}

test("a click where a move's value is written plays that move, and so do two taps", () => {
  for (const position of [
    "nim 3,0,5",
    "chomp 4,3,1",
    "cram #../.../...",
    "poset divisors 12",
    "kayles 1,4",
    "grundy 6",
  ]) {
    for (const { move } of rules.legalMoves(position)) {
      const marks = moveValues({ moves: [{ move, outcome: "N", grundy: 1 }] });
      const [{ shapes }] = picture(sceneOf(position), { marks }).shapes;
      const point = shapes.at(-1).shapes.at(-1);
      const { gestures } = board(position);
      assert.deepEqual(gestures.press(0, point, "mouse"), { move }, `${position} ${move}`);
      assert.equal(gestures.press(0, point, "touch"), undefined);
      assert.deepEqual(gestures.press(0, point, "touch"), { move });
    }
  }
});

test("a barred domino is refused with the reason, and its neighbours can still be played", () => {
  const { click, tap, hint } = board("cram 8x8 no-mirror", "b7-c7");
  for (const press of [click, tap]) {
    for (const place of [["f2"], ["f2", 19], ["g2"], ["g2", 8, 8], ["f2", -8, -8]]) {
      assert.equal(press(...place), undefined);
      assert.equal(hint(), "f2-g2 is barred for this turn: it mirrors the move just played.");
    }
  }
  assert.deepEqual(click("g2", 18), { move: "g2-h2" });
  assert.deepEqual(click("f2", 0, -18), { move: "f2-f3" });
});

test("a tap on a neighbour's label previews it, and a tap on either half of the preview plays", () => {
  const { gestures, tap, hint } = board("cram 3x3");
  tap("a2", 15);
  for (const [x, y, move] of [
    [0, -14, "b2-b3"],
    [14, 0, "b2-c2"],
  ]) {
    assert.equal(tap("b2", x, y), undefined);
    assert.equal(gestures.move, move);
  }
  assert.equal(hint(), "Lay a domino on b2-c2. Tap again to play.");
  assert.deepEqual(tap("c2", 3, 4), { move: "b2-c2" });
});

test("a press that plays nothing says why", () => {
  for (const [position, moves, piece, reason] of [
    ["chomp 2x2", "", "a1", /a1 is the poison/],
    ["chomp 2x2", "b2", "b2", /b2 has been eaten/],
    ["cram .#/#.", "", "a2", /a2 has no free neighbour/],
    ["cram 2x2", "a1-a2", "a1", /a1 is covered/],
    ["nim 2,1", "h1-2", "h1", /Heap 1 has 0 matches/],
    ["poset a<b", "b", "b", /has been taken/],
  ]) {
    for (const way of ["click", "tap"]) {
      const hand = board(position, moves);
      assert.equal(hand[way](piece), undefined);
      assert.match(hand.hint(), reason);
    }
  }
  const { gestures, tap, hint } = board("nim 2");
  gestures.mode = "closed";
  assert.equal(tap("h1"), undefined);
  assert.equal(hint(), "No move can be made just now.");
});

test("a bundle takes a typed amount", () => {
  const { gestures, click } = board("nim 3,4294967295,100");
  assert.deepEqual(gestures.enter(4294967295), { move: "h2-4294967295" });
  assert.equal(click("h3").question.offer.most, 100);
  assert.equal(gestures.enter(101), undefined);
  assert.deepEqual(gestures.enter(7), { move: "h3-7" });
});

test("the keys reach every move", () => {
  for (const position of ["nim 3,0,5", "chomp 4,3,1", "cram #../.../...", "poset divisors 60"]) {
    const { gestures } = board(position);
    gestures.step(0);
    const [seen, moves] = [new Map([[gestures.aim.piece, gestures.aim]]), new Set()];
    for (const aim of seen.values()) {
      gestures.aim = aim;
      for (let turns = 0; turns < 4; turns++, gestures.turn()) moves.add(gestures.move);
      for (const step of [RIGHT, DOWN, UP, { x: -1, y: 0 }]) {
        gestures.aim = aim;
        gestures.step(0, step);
        if (!seen.has(gestures.aim.piece)) seen.set(gestures.aim.piece, gestures.aim);
      }
    }
    moves.delete(null);
    assert.equal(moves.size, gestures.scene.moveCount, position);
  }
});

test("a domino stays turned as the cursor moves on, over covered cells too", () => {
  const { gestures } = board("cram .#../.#..");
  gestures.step(0);
  gestures.step(0, RIGHT);
  gestures.step(0, RIGHT);
  gestures.turn();
  assert.equal(gestures.move, "c1-c2");
  gestures.step(0, { x: -1, y: 0 });
  gestures.step(0, RIGHT);
  assert.equal(gestures.move, "c1-c2");
});

test("a long board follows the cursor and the latest move, and that part is what is drawn", () => {
  const { gestures } = board("chomp 2x200");
  for (let steps = 0; steps <= 26; steps++) gestures.step(0, RIGHT);
  assert.equal(gestures.move, "aa1");
  const { area } = gestures.drawings[0].pieces.find(({ name }) => name === "aa1");
  assert.deepEqual(gestures.aim.piece.area, area);

  gestures.hover(0, null);
  gestures.show(sceneOf("chomp 2x200", ["fa2"]));
  const { scene, viewports } = gestures;
  const [{ shapes }] = picture(scene, { viewports }).shapes;
  const words = shapes.map(({ text }) => text);
  assert.ok(words.includes("fa") && !words.includes("a"));
});

test("a move of several picks is built up, put back and confirmed", () => {
  // Any one or two elements make a move, as coins do in Turning Turtles.
  const offers = (_, picks) => {
    const move = picks.map(({ column }) => column).join("+");
    const message = { key: "board.keys", values: [] };
    return [{ kind: picks.length < 2 ? "pick" : "move", side: RIGHT, move, spots: picks, message }];
  };
  const { gestures, click, tap } = board("poset a, b, c", "", offers);
  assert.equal(click("a"), undefined);
  assert.equal(gestures.picked.offer.move, "0");
  click("a");
  assert.equal(gestures.picked, null);
  tap("b");
  assert.equal(tap("c"), undefined);
  assert.deepEqual(tap("c"), { move: "1+2" });
  click("c");
  assert.ok(gestures.cancel());
  assert.equal(gestures.picked, null);
});

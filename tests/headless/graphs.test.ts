import assert from "node:assert/strict";
import { test } from "node:test";
import { drawingsOf } from "../../web/src/boards/drawing.ts";
import { centre } from "../../web/src/boards/layout.ts";
import { sceneOf } from "../../web/src/boards/scene.ts";
import {
  graphOf,
  withLink,
  withoutLink,
  withoutToken,
  withoutVertex,
  withToken,
} from "../../web/src/page/state/graph.ts";
import { Gestures } from "../../web/src/state/gestures.ts";
import "./game-helpers.ts";

const graph = (position) => graphOf(sceneOf(position).parts[0]);

function board(position) {
  const gestures = new Gestures();
  gestures.show(sceneOf(position));
  const click = (name) => {
    const piece = gestures.drawings[0].pieces.find((it) => it.name === name);
    return gestures.press(0, centre(piece.area), "mouse");
  };
  return { gestures, click };
}

test("a token moves by its arrow, by two picks, or by a vertex that only it can reach", () => {
  const { gestures, click } = board("digraph a->c, b->c, b->d, c->e at a,b");
  assert.deepEqual(click("b->c"), { move: "b->c" });
  assert.deepEqual(click("d"), { move: "b->d" });
  assert.equal(click("c"), undefined);
  assert.equal(gestures.refusal.key, "digraph.whichToken");
  click("a");
  click("d");
  assert.equal(gestures.refusal.key, "digraph.noArrow");
  assert.deepEqual(click("c"), { move: "a->c" });
});

test("the arrow keys climb a stalk edge by edge, past the top of its window", () => {
  const { gestures } = board(`hackenbush ${[...Array(101).keys()].join("-")}`);
  gestures.step(0);
  for (let edge = 0; edge < 30; edge++) {
    assert.equal(gestures.move, `${edge}-${edge + 1}`);
    gestures.step(0, { x: 0, y: -1 });
  }
});

test("vertices have their nimbers only on request, and only where those mean something", () => {
  const nimbers = (position, values) =>
    drawingsOf(sceneOf(position), { values }, false)[0]
      .front.flatMap(({ text }) => (text?.startsWith("*") ? text : []))
      .join("");
  const triangle = "digraph a->b, a->c, b->c at a";
  assert.equal(nimbers(triangle, false), "");
  assert.equal(nimbers(triangle, true), "*2*1*0");
  assert.equal(nimbers(`misere ${triangle}`, true), "*2*0*1");
  assert.equal(nimbers(`misere ${triangle},b`, true), "");
  assert.equal(nimbers(`misere ${triangle} + nim 1`, true), "");
});

test("editing a drawing keeps it on the ground", () => {
  const bush = graph("hackenbush 0-a, a-b, 0-c");
  assert.equal(withLink(bush, ["b", ""]), "hackenbush 0-a, a-b, 0-c, b-d");
  assert.equal(withoutLink(bush, 0), "hackenbush 0-c");
  assert.equal(withoutVertex(graph("hackenbush 0-a-b"), "a"), "hackenbush empty");
  assert.match(withLink(bush, ["x", "y"]).reason(), /floats/);
  assert.match(withLink(bush, ["a", "x + nim 3"]).reason(), /A name is/);
});

test("editing a digraph keeps it acyclic, with a token", () => {
  const path = graph("digraph a->b->c at a");
  assert.equal(withLink(path, ["a", "c"]), "digraph a->b, b->c, a->c at a");
  assert.equal(withToken(path, "a"), "digraph a->b, b->c at a,a");
  assert.equal(withoutVertex(path, "b"), "digraph a, c at a");
  assert.match(withLink(path, ["c", "a"]).reason(), /cycle a -> b -> c -> a$/);
  assert.match(withLink(path, ["a", "b"]).reason(), /already/);
  assert.match(withoutToken(path, "a").reason(), /last token/);
});

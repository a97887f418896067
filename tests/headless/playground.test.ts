import assert from "node:assert/strict";
import { test } from "node:test";
import { writeLink } from "../../web/src/page/state/link.ts";
import { FRONT_FAMILIES, otherFamilies } from "../../web/src/page/state/presets.ts";
import { MOST_SAVED } from "../../web/src/page/state/saved-games.ts";
import { keeper, Tab } from "./game-helpers.ts";

const link = (fields: string) => `v=1&${fields}&end`;
const damageOf = ({ page }: Tab) => page.damage.map((phrase) => phrase()).join(" ");
const corner = { part: 0, row: 0, column: 0 };

test("a link is written back as it was read", () => {
  const fields =
    "view=lab&opponent=easy&first=computer&values=none&look=dots&orientation=top-left" +
    "&coordinates=true&state=chomp&next=you&edit=cram+%23%0A%28&at=1&p=cram+2x3&m=a1-a2,b1-b2";
  const tab = new Tab(link(fields));
  assert.deepEqual([writeLink(tab.page.session), damageOf(tab)], [link(fields), ""]);
});

test("a damaged link keeps what can be read, says what was dropped, and is left to be mended", () => {
  const damaged = "v=1&opponent=friend&look=<b>&p=nim+3,15&m=h1-1,h2-1";
  const tab = new Tab(damaged);
  assert.equal(tab.game.scene.position, "nim 2,15");
  assert.match(damageOf(tab), /cut short.*1 move was dropped, and 1 kept.*were dropped: look/);
  assert.deepEqual(tab.entries, [damaged]);
  tab.visit(link("p=chess"));
  assert.match(damageOf(tab), /position could not be read/);
  assert.doesNotMatch(damageOf(tab), /character/);
});

test("every family opens, and so does each of its presets", () => {
  const { page } = new Tab();
  for (const family of [...FRONT_FAMILIES, ...otherFamilies()]) {
    page.showFamily(family);
    assert.ok(page.presets.length);
    for (const [position] of page.presets) {
      page.openPreset(position);
      assert.deepEqual([page.family, page.game.scene.position], [family, position]);
    }
  }
});

test("who starts changes only a new game", () => {
  const tab = new Tab(link("p=nim+3,4&m=h1-1,h2-1"));
  tab.page.showFamily("cram");
  tab.play("a1-a2", "b1-b2");
  tab.page.setFirst("computer");
  tab.reload();
  assert.deepEqual([tab.game.at, tab.game.computerSide], [2, 2]);
  tab.game.restart();
  assert.deepEqual([tab.game.at, tab.game.computerSide], [0, 1]);
  tab.game.redo();
  assert.deepEqual([tab.game.at, tab.game.computerSide], [2, 2]);
  tab.page.showFamily("nim");
  assert.deepEqual([tab.game.at, tab.game.computerSide], [2, 2]);
  tab.page.showFamily("chomp");
  assert.equal(tab.game.computerSide, 1);
  tab.play("e3");
  tab.page.setFirst("you");
  assert.deepEqual([tab.game.at, tab.game.computerSide], [0, 2], "nobody had moved");
});

test("Back brings back a restarted game", () => {
  const tab = new Tab(link("p=nim+3,4&m=h1-1,h2-1"));
  tab.game.restart();
  tab.play("h2-4");
  tab.go(-1);
  assert.equal(tab.game.scene.position, "nim 2,3");
});

test("each family keeps its game, and each view its place, over a reload", () => {
  const tab = new Tab();
  tab.play("c2", "e1");
  tab.page.showView("lab");
  tab.page.setState("regions");
  tab.page.showView("play");
  tab.page.showFamily("nim");
  tab.reload();
  tab.page.showFamily("chomp");
  assert.deepEqual(tab.game.line, ["c2", "e1"]);
  tab.page.showView("lab");
  assert.equal(tab.page.state, "regions");
  tab.visit("practice");
  tab.reload();
  assert.deepEqual([tab.page.view, tab.game.at], ["practice", 2]);
});

test("the family or view that is open adds no entry to the history", () => {
  const tab = new Tab();
  tab.page.showFamily("chomp");
  tab.page.showView("play");
  tab.page.setRule("normal");
  assert.deepEqual(tab.entries, [""]);
});

test("a preset keeps the chosen rule, but not that of another preset", () => {
  const { page } = new Tab(link("p=nim+3,5,7"));
  const choose = (name: string) => {
    page.openPreset(page.presets.find(([, label]) => label().startsWith(name))[0]);
    return page.opening.start;
  };
  assert.equal(choose("Marienbad"), "misere nim 1,3,5,7");
  assert.equal(choose("Heaps 3, 4, 5"), "nim 3,4,5");
  page.setRule("misere");
  assert.equal(choose("Marienbad"), "misere nim 1,3,5,7");
  assert.equal(choose("Heaps 1, 2, 3"), "misere nim 1,2,3");
});

test("a strategy does not follow to a game that it cannot play", () => {
  const { page, game } = new Tab(link("opponent=half-turn&p=cram+4x4"));
  page.open("cram 4x6");
  assert.equal(game.opponent, "half-turn");
  page.showFamily("nim");
  assert.equal(game.opponent, "perfect");
});

test("a drawing outlasts dialogs, views, families, Escape and a reload, and Share takes it", () => {
  const tab = new Tab(link("p=cram+2x2"));
  tab.page.edit();
  tab.page.draft.pick(0, corner);
  const detours = [
    () => tab.page.showDialog("options"),
    () => [tab.page.showView("lab"), tab.reload(), tab.page.showView("play")],
    () => [tab.page.showFamily("nim"), tab.page.showFamily("cram")],
    () => [tab.page.closeEditor(), tab.page.edit()],
    () => [tab.page.open("nim 1"), tab.go(-1)],
  ];
  for (const detour of detours) {
    detour();
    assert.equal(tab.page.draft.scene.position, "cram #./..");
  }
  tab.page.setRule("misere");
  assert.equal(tab.page.sharedLink, link("p=misere+cram+%23./.."));
  tab.page.closeEditor({ cancel: true });
  tab.page.edit();
  assert.equal(tab.page.draft.text, "cram 2x2");
});

test("Edit opens the position on the board, and the start of a finished game", () => {
  for (const [moves, opened] of Object.entries({ "h1-1": "nim 1", "h1-1,h1-1": "nim 2" })) {
    const { page } = new Tab(link(`p=nim+2&m=${moves}`));
    page.edit();
    assert.equal(page.draft.text, opened);
  }
});

test("a link to the Lab is shared without the reader's game", () => {
  const { page } = new Tab(link("view=lab&state=chomp&opponent=easy&p=nim+2&m=h1-1"));
  assert.equal(page.sharedLink, link("view=lab&state=chomp&p=chomp+3x5"));
});

test("games of version 1 of the storage open", () => {
  const sample =
    '{"version":1,"games":[{"family":"nim","start":"nim 3,4","line":["h1-1","h2-2"],' +
    '"opponent":"easy","first":"computer"},{"family":"cram","start":"cram #./..","line":[],' +
    '"opponent":"perfect","first":"you"}]}';
  const tab = new Tab("", keeper(sample));
  const [game, drawing] = tab.page.saved.all;
  tab.page.openSaved(game);
  assert.equal(tab.entries[1], link("opponent=easy&first=computer&next=you&p=nim+3,4&m=h1-1,h2-2"));
  tab.page.openSaved(drawing);
  assert.equal(tab.game.scene.position, "cram #./..");

  tab.passing = keeper(
    `{"version":1,"places":{"game poset":"${link("p=poset+a,b&m=a")}","view lab":"chomp"}}`,
  );
  tab.reload();
  tab.page.showFamily("poset");
  tab.page.showView("lab");
  assert.deepEqual([tab.game.scene.position, tab.page.state], ["poset b", "chomp"]);
});

test("storage that is damaged, refused or of a later version does no harm", () => {
  const later = '{"version":2,"games":"other"}';
  const texts = ["{", "null", "7", '{"games":[null,3,{"line":[]}],"places":4}', later];
  const refusing = { read: () => null, write: () => false };
  for (const storage of [...texts.map(keeper), refusing]) {
    const wasLater = storage.read() === later;
    const tab = new Tab("", storage);
    tab.passing = keeper(storage.read());
    tab.reload();
    tab.play("c2");
    tab.page.showFamily("nim");
    assert.deepEqual(
      tab.page.saved.all.map(({ line }) => line),
      [["c2"]],
    );
    assert.equal(storage.read() === later, wasLater);
  }
});

test("the oldest saved games give way to new ones", () => {
  const tab = new Tab();
  for (let heap = 1; heap <= MOST_SAVED + 5; heap++) tab.visit(link(`p=nim+${heap}&m=h1-1`));
  const { all } = tab.page.saved;
  assert.deepEqual([all.length, all.at(-1).start], [MOST_SAVED, "nim 6"]);
});

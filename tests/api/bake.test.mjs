// The program nimlab-bake, run as an author runs it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const PROGRAM = resolve(JSON.parse(readFileSync("package.json", "utf8")).bin["nimlab-bake"]);
const BAKED = /<(svg|span) [^>]*data-nimlab-baked.*?<\/\1>/g;
const folder = mkdtempSync(join(tmpdir(), "nimlab-bake-"));
after(() => rmSync(folder, { recursive: true }));

function run(...args) {
  return spawnSync(process.execPath, [PROGRAM, ...args], { cwd: folder, encoding: "utf8" });
}

function bake(page, ...flags) {
  const out = join(folder, "out.html");
  rmSync(out, { force: true });
  writeFileSync(join(folder, "in.html"), page);
  const { status, stderr } = run("in.html", "--out", "out.html", ...flags);
  return { status, stderr, bytes: existsSync(out) ? readFileSync(out) : null };
}

function baked(page, ...flags) {
  const { status, stderr, bytes } = bake(page, ...flags);
  assert.deepEqual([status, stderr], [0, ""]);
  return `${bytes}`;
}

const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text);

const ARTICLE = `\ufeff<!DOCTYPE html>\r
<P CLASS=x>\u017d\u{1f600} &nbsp; A row <nimlab-board position='cram 1x4'></nimlab-board> has the value
<nimlab-value position="cram 1x4"></nimlab-value>.</P>\r
<NIMLAB-GAME id=game values=verdict opponent=perfect>\r\n cram\r\n #..<br>\r\n ...\r\n</NIMLAB-GAME >
<nimlab-tree for="game"></nimlab-tree>
<nimlab-table rows="2" columns="1-3"></nimlab-table>
<nimlab-puzzle position="nim 1,2"></nimlab-puzzle>
<nimlab-board position=\u201cnim 1,2\u201d labels="h1: &lt;b>"></nimlab-board>
<nimlab-board position="nim 1"><img slot="fallback" src="mine.png"></nimlab-board>
<!-- <nimlab-board position="no"></nimlab-board> --><textarea><nimlab-board></nimlab-board></textarea>
<script>"<nimlab-board></nimlab-board>"</script>`;

test("every figure gets a still, all else keeps its bytes, and baking again changes nothing", () => {
  const once = baked(ARTICLE);
  assert.equal(once.replace(BAKED, ""), ARTICLE);
  const [inline, value, game, tree, table, , labelled, ...rest] = once.match(BAKED);
  assert.deepEqual(rest, []);
  assert.match(inline, /^<svg [^>]*height="[\d.]+em"/);
  assert.match(value, />2<\/span>$/);
  for (const svg of [game, tree]) assert.match(svg, /<title>[^<]*cram #\.\.\/\.\.\./);
  assert.ok(textsOf(table).includes("0"));
  assert.ok(textsOf(labelled).includes("&lt;b&gt;"));
  assert.equal(baked(once), once);

  const edited = baked(once.replace('value position="cram 1x4"', 'value position="cram 1x6"'));
  assert.deepEqual(edited.match(BAKED).toSpliced(1, 1), once.match(BAKED).toSpliced(1, 1));
  assert.match(edited.match(BAKED)[1], />3<\/span>$/);
});

test("a page keeps its encoding, and is read in it", () => {
  const page = (charset, label) =>
    `<meta charset="${charset}"><p>${label}<nimlab-board position="cram 1x2" labels="a1: ${label}"></nimlab-board>${label}`;
  const cases = [
    ["iso-8859-2", "\xbe", 0x17e],
    ["shift_jis", "\x82\xa0", 0x3042],
    ["utf-8", "\xe9", 0xfffd],
  ];
  for (const [charset, label, code] of cases) {
    const out = bake(Buffer.from(page(charset, label), "latin1")).bytes.toString("latin1");
    assert.equal(out.replace(BAKED, ""), page(charset, label));
    assert.deepEqual(textsOf(out), [`&#${code};`]);
  }
  const wide = `\ufeff${page("utf-16", "\u017e")}`;
  const out = bake(Buffer.from(wide, "utf16le")).bytes.toString("utf16le");
  assert.deepEqual([out.replace(BAKED, ""), textsOf(out)], [wide, ["&#382;"]]);
});

test("an exercise's picture is the same whatever the answer", () => {
  // The two positions of each pair differ in who wins.
  const puzzles = ["nimber", "win", "which"].flatMap((kind) =>
    ["nim 2,2", "nim 2,3"].map(
      (position) => `<nimlab-puzzle kind="${kind}" position="${position}"></nimlab-puzzle>`,
    ),
  );
  const stills = baked(puzzles.join("")).match(BAKED);
  const seen = (svg) => [textsOf(svg), [...new Set(svg.match(/#[\da-f]{6}/g))]];
  for (const at of [0, 2, 4]) assert.deepEqual(seen(stills[at]), seen(stills[at + 1]));
  const shortest = baked('<nimlab-puzzle kind="shortest" position="cram 5x5"></nimlab-puzzle>');
  assert.doesNotMatch(textsOf(shortest).join(" "), /\b9\b/);
});

test("a game whose Why panel is open is pictured with its reason", () => {
  const games = ["nim 1,2", "cram ....", "chomp 2x2"].map(
    (position) => `<nimlab-game position="${position}" why></nimlab-game>`,
  );
  const [binary, regions, plain] = baked(games.join("")).match(BAKED).map(textsOf);
  assert.ok(binary.includes("XOR"));
  assert.deepEqual([regions, plain], [["2"], []]);
});

test("a value that is out of reach is drawn as not known", () => {
  const page = '<nimlab-value position="cram 9x9"></nimlab-value>';
  assert.match(baked(page, "--time-limit", "0.05"), />\?<\/span>/);
});

test("each bad figure is named with its line, and nothing is written", () => {
  const { status, stderr, bytes } = bake(`<nimlab-board position="nim 1"></nimlab-board>
    <nimlab-board position="cram ..?"></nimlab-board>\r
    <nimlab-game position="cram 2x2" paint="mauve: a1"></nimlab-game>
    <nimlab-tree position="cram 2x2" branches="a1-z9"></nimlab-tree>
    <nimlab-tree for="nothing"></nimlab-tree>
    <p><nimlab-board>cram ...</p><p>...</nimlab-board></p>
    <nimlab-board>poset a<b</nimlab-board>`);
  assert.deepEqual([status, bytes], [2, null]);
  const lines = stderr.split("\n");
  [/"\?"/, /mauve/, /z9/, /nothing/, /no end tag/, /as a tag/].forEach((cause, index) => {
    assert.ok(lines[index].startsWith(`in.html:${index + 2}: `), lines[index]);
    assert.match(lines[index], cause);
  });
});

test("a page can be baked in place, and bad arguments are explained", () => {
  writeFileSync(join(folder, "own.html"), '<nimlab-board position="nim 1"></nimlab-board>');
  assert.equal(run("own.html", "--out", "own.html", "--theme", "dark").status, 0);
  assert.match(readFileSync(join(folder, "own.html"), "utf8"), /<rect [^>]*fill="#1b1a18"/);
  for (const [args, status, message] of [
    [["own.html"], 2, /--out/],
    [["own.html", "--out", "x", "--theme", "pink"], 2, /pink/],
    [["own.html", "--out", "x", "--colour"], 2, /--colour/],
    [["missing.html", "--out", "x"], 1, /missing\.html/],
  ]) {
    const result = run(...args);
    assert.equal(result.status, status);
    assert.match(result.stderr, message);
  }
});

test("a picture is in the language around it, which may be the author's own", () => {
  const figure = `<nimlab-tree position="nim 2"></nimlab-tree>`;
  const page = `<html lang="pl-PL">${figure}<div lang="de">${figure}</div>`;
  const bakedWith = (source, title) => {
    writeFileSync(join(folder, "de.json"), JSON.stringify({ tree: { title } }));
    return baked(source, "--language", "de=de.json");
  };
  const first = bakedWith(page, "Spielbaum von {{position}}");
  assert.match(first, /Drzewo gry dla nim 2.*Spielbaum von nim 2/s);
  assert.match(bakedWith(first, "Baum: {{position}}"), /Baum: nim 2/);
  const { status, stderr } = bake(page, "--language", "de=in.html");
  assert.deepEqual([status, stderr.startsWith("in.html: ")], [2, true]);
});

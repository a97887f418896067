import { expect, type Page } from "@playwright/test";
import { BAD_CLUES, REFUSED } from "../../headless/refusals.ts";
import { jobsOf, openPage } from "../hosts.ts";

const tag = (name, attributes, content = "") =>
  `<nimlab-${name} ${attributes}>${content}</nimlab-${name}>`;
const quoted = (text) => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

const GAMES = [
  ...["nim 1,3,5", "misere nim 1,1,4", "chomp 3x4", "chomp 4x4", "chomp 2x5", "cram 4x4"],
  ...["cram ..#.../###.../..####", "cram 2x3 no-mirror", "poset divisors 12", "nim 2 + cram 2x3"],
  ...["subtraction {1,3,4} 7,9", "wythoff 3,6", "coins turtles HTTH", "coins ruler THTH"],
  ...["kayles 3,5", "octal 0.137 7", "grundy 7", "hackenbush 0-a, a-b, a-b", "digraph a->b at a"],
];

const ARTICLES = {
  games: GAMES.map((position) => tag("game", `position="${position}" why`)),
  endings: [
    tag("game", 'position="nim 1,2" moves="h1-1 h2-2"'),
    tag("game", 'position="chomp 2x2" moves="b1 a2" opponent="perfect"'),
    tag("game", 'position="poset a<c, b<c, b<d" spotlight="minimal"'),
    tag("game", 'position="nim 1000,3" moves="h2-1"'),
  ],
  figures: [
    tag("board", 'position="nim 3,5,7" values="binary" size="figure"'),
    tag("board", 'position="cram 1x4 + nim 2" values="binary" size="figure"'),
    tag("board", 'position="poset subsets 2" spotlight="incomparable" size="figure"'),
    tag("board", 'position="r./.b" clues'),
    ...["winner", "outcome"].map((show) => tag("value", `position="nim 1" show="${show}"`)),
    ...["explore", "strategy", "steps", "practice"].map((mode) =>
      tag("tree", `position="nim 1,2" mode="${mode}"`),
    ),
    tag("tree", 'position="cram 2x3" values="outcome" merge="shape"'),
  ],
  exercises: [
    tag(
      "sheet",
      'name="7"',
      ["move", "all-moves", "which", "nimber", "win", "shortest", "rebuild"]
        .map((kind) => tag("puzzle", `kind="${kind}" game="cram" level="1" seed="1"`))
        .join(""),
    ),
  ],
  errors: [
    ...REFUSED.filter(({ position }) => position.length < 1000).map(({ position, move = "" }) =>
      tag("value", `position=${quoted(position)} moves=${quoted(move)}`),
    ),
    ...BAD_CLUES.map((clues) => tag("puzzle", `kind="rebuild" position="${clues}"`)),
    ...['look="?"', 'paint="?"', 'paint="red: z9"', 'labels="?"', 'regions="value"'].map((wrong) =>
      tag("board", `position="nim 1" ${wrong}`),
    ),
    tag("board", "", "cram\n..\n.?"),
    tag("board", "", "poset a<b"),
    tag("game", 'position="nim 1" players="a,b,c"'),
    tag("tree", 'position="nim 1" branches="h2-1"'),
    tag("tree", 'for="a"'),
    tag("table", 'family="chomp" misere'),
    tag("table", 'family="nim {?}"'),
    tag("puzzle", 'kind="which" position="nim 1; nim ?"'),
  ],
};

/** Runs in the page: all that it shows or says to a screen reader, a line for each block. */
export function wordsOnScreen() {
  const lines = [document.title];
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) lines[lines.length - 1] += node.data;
    if (!node.localName || node.matches("script, style, noscript, textarea")) return;
    const isBlock = getComputedStyle(node).display !== "inline" || node.matches("text, a");
    if (isBlock) lines.push("");
    const children = node.assignedNodes?.() ?? (node.shadowRoot ?? node).childNodes;
    for (const child of children) visit(child);
    for (const name of ["aria-label", "aria-roledescription", "title", "placeholder", "label"])
      if (node.getAttribute(name)) lines.push(node.getAttribute(name), "");
    if (isBlock) lines.push("");
  };
  visit(document.body);
  return [...new Set(lines.map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean))];
}

/** Runs in the page: the words that reach past the window, or past a box that hides the rest. */
export function wordsCutOff() {
  const cut = [];
  const visit = (node, left, right) => {
    if (node.nodeType === Node.TEXT_NODE && node.data.trim()) {
      const range = new Range();
      range.selectNode(node);
      const box = range.getBoundingClientRect();
      if (box.width && (box.left < left - 1 || box.right > right + 1)) cut.push(node.data.trim());
    }
    if (!node.localName || node.matches(".sr, select, textarea")) return;
    const { overflowX } = getComputedStyle(node);
    // What scrolls sideways can be reached.
    if (/auto|scroll/.test(overflowX) && !node.matches("dialog")) return;
    const box = node.getBoundingClientRect();
    const bounds = overflowX !== "visible" || node.matches("button") ? box : { left, right };
    for (const child of node.assignedNodes?.() ?? (node.shadowRoot ?? node).childNodes)
      visit(child, Math.max(left, bounds.left), Math.min(right, bounds.right));
  };
  visit(document.body, 0, document.documentElement.clientWidth);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    cut.push("The page scrolls sideways.");
  return cut;
}

/** Shows each element, error and view of the playground in one language, and calls `look` at each. */
export async function walk(page: Page, lang, messages, look) {
  const button = (id) => {
    const [section, key] = id.split(".");
    return page.getByRole("button", { name: messages[section][key], exact: true });
  };
  const settle = async (name) => {
    // Figures search only while they are on the screen.
    const { width, height } = page.viewportSize();
    await page.locator("body > *:visible").first().waitFor();
    await page.setViewportSize({ width, height: 16_000 });
    let before = "";
    await expect(async () => {
      const [now, last] = [(await page.evaluate(wordsOnScreen)).join(), before];
      before = now;
      expect([now === last, await jobsOf(page)]).toEqual([true, []]);
    }).toPass({ intervals: [150] });
    await page.setViewportSize({ width, height });
    await look(name);
  };

  for (const [name, figures] of Object.entries(ARTICLES)) {
    await openPage(
      page,
      `<!doctype html><html lang="${lang}"><meta name="viewport" content="width=device-width">
      <script src="/nimlab.${lang}.js"></script><script src="/nimlab.js"></script>${figures.join("\n")}`,
    );
    await settle(name);
    if (name !== "exercises") continue;
    for (const id of ["puzzle.check", "puzzle.hint", "puzzle.hint", "puzzle.hint"]) {
      await button(id).evaluateAll((all) => all.map((each) => each.click()));
      await settle(`${name}-${id.slice(7)}`);
    }
  }

  const open = async (name, fields) => {
    await page.goto(`/#v=1&lang=${lang}&${fields}&end`);
    await page.locator(".masthead").waitFor();
    await settle(name);
  };
  const press = async (id) => {
    await button(id).first().click();
    await settle(id);
  };
  await open("damaged-link", "a=1&p=nim+3,?&m=h9-9");
  await open("review", "opponent=friend&p=nim+1,2&m=h1-1,h2-2");
  await open("editor", "edit=cram+3x?&p=nim+1%2Bchomp+2x2");
  await open("poset-editor", "edit=poset+a<b&p=poset+a<b");
  await open("play", "p=cram+3x4");
  for (const id of ["page.language", "page.learn", "page.options", "page.share", "page.embed"]) {
    await press(id);
    if (id !== "page.embed") await page.keyboard.press("Escape");
  }
  for (const id of ["embed.board", "embed.frame", "embed.tikz"]) await press(id);
  for (const family of ["cram-row", "pattern", "regions", "three-row,a:5"])
    await open(`lab-${family.split(",")[0]}`, `view=lab&state=${family}`);
  await open("practice", "view=practice&state=nimber-1-1");
  await press("homework.add");
  for (const state of ["sheet", "mark", "worksheet", "key"])
    await open(`homework-${state}`, `view=practice&state=${state}`);
  // These go on searching, so they are read as soon as they show.
  for (const family of ["cram", "chomp"]) {
    await page.goto(`/#v=1&lang=${lang}&view=lab&state=${family}&end`);
    const caption = messages.table[`${family}Caption`];
    await page.locator("nimlab-table").getByText(caption).first().waitFor();
    await look(`lab-${family}`);
  }
}

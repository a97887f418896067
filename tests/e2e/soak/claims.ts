/** Collects what the page says about positions, and checks it with an engine of the test's own. */

export interface Claim {
  /** The part of the page that said it. */
  source: string;
  position: string;
  /** If set, the claim is about the position after this move. */
  move?: string;
  outcome?: string;
  grundy?: number;
}

/**
 * Runs in the page, and defines `takeClaims()`. A game is read in every frame that it changes, so a value that
 * outlives its position is caught however briefly it shows.
 */
export function collectClaims() {
  const seen = new Set();
  const fresh = [];
  const say = (source, position, text, move) => {
    const outcome = /\b[PN]\b/.exec(text)?.[0];
    const grundy = /\d+/.exec(text)?.[0];
    if (!outcome && !grundy) return;
    const claim = { source, position, move, outcome, grundy: grundy && Number(grundy) };
    const key = JSON.stringify(claim);
    if (!seen.has(key)) fresh.push(claim);
    seen.add(key);
  };
  const all = (host, selector) => [...(host?.shadowRoot?.querySelectorAll(selector) ?? [])];
  const textOf = (host, selector) =>
    all(host, selector)
      .map((it) => it.textContent)
      .join(" ");

  const readGame = (game) => {
    const [surface] = all(game, "nimlab-surface");
    if (!surface?.scene) return;
    const { position } = surface.scene;
    say("verdict", position, textOf(game, ".figures :is(.grundy, .badge)"));
    for (const { move, label } of surface.options?.marks ?? []) {
      if (move && label) say("move", position, label === "+" ? "N" : label, move);
    }
  };
  const readRest = () => {
    for (const node of all(
      document.querySelector("nimlab-tree"),
      "[role=treeitem]:has(.caption)",
    )) {
      const position = node.getAttribute("aria-label").split(": ").at(-1);
      // A longer position is cut short there.
      if (position.length < 200) say("tree", position, node.querySelector(".caption").textContent);
    }
    const [table] = all(document.querySelector("nimlab-lab"), "nimlab-table");
    for (const value of all(table, ".entry :is(.search, .book, .theorem)")) {
      say("table", value.closest(".entry").title.split(": ")[0], value.textContent);
    }
    for (const value of document.querySelectorAll("nimlab-value")) {
      say("editor", value.position, textOf(value, ".value"));
    }
  };
  customElements.whenDefined("nimlab-game").then(({ prototype }) => {
    const { updated } = prototype;
    prototype.updated = function (changed) {
      updated.call(this, changed);
      requestAnimationFrame(() => readGame(this));
    };
  });

  window.takeClaims = () => {
    readGame(document.querySelector("nimlab-game"));
    readRest();
    const game = document.querySelector("nimlab-game");
    const treeFollowsGame = all(document.querySelector("nimlab-tree"), "[role=tree]").every(
      (tree) => tree.getAttribute("aria-label") === `Game tree of ${game.scene.position}`,
    );
    return { claims: fresh.splice(0), treeFollowsGame };
  };
  /** What the test holds must not count as the page's memory. */
  window.forgetClaims = () => seen.clear();
}

/** "open" if the claim is too hard to settle in a moment. */
export async function judge({ position, move, outcome, grundy }: Claim) {
  const { analyze, play } = await import("../../../dist/nimlab.mjs");
  const subject = move ? await play(position, move) : position;
  const truth = await analyze(subject, { outcomeOnly: grundy === undefined, timeLimitMs: 100 });
  const pairs = [
    [outcome, truth.outcome],
    [grundy, truth.grundy],
  ].filter(([said]) => said !== undefined);
  if (pairs.some(([said, proved]) => proved !== null && said !== proved)) return "wrong";
  return pairs.every(([said, proved]) => said === proved) ? "right" : "open";
}

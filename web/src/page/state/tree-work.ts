import { type Keeper, readStored } from "../../state/keeper.ts";
import type { TreeState } from "../../state/tree.ts";
import { type TreeAttributes, treeSettings } from "../../state/tree-settings.ts";
import { lineTo, type Shown } from "../../tree/outline.ts";

/** The attributes that the reader sets from the tree's toolbar. */
export const CHOICES = ["mode", "merge", "depth", "direction", "look", "values"];

const MOST_TREES = 8;
const MOST_SLIPS = 999;

/** A node's name, whether it is labelled, and the wrong answers at it. */
type Entry = [string, boolean, number];

/**
 * The reader's choices for the playground's tree, and the labels entered in its Practice view. Stored as
 * `{ version: 1, choices, trees }`. No value is stored: a restored label is the one that is proved now.
 */
export class TreeWork {
  /** As they were when the page was last left. */
  readonly choices: Record<string, string>;

  readonly #keeper: Keeper | undefined;
  readonly #trees: Map<string, unknown>;
  /** The stored trees that have not been shown since. */
  readonly #waiting: Set<string>;
  #written = "";

  constructor(keeper: Keeper) {
    const stored = readStored(keeper.read());
    // What a later version has stored is left alone.
    this.#keeper = stored ? keeper : undefined;
    this.#trees = new Map(Object.entries(stored?.trees ?? {}));
    this.#waiting = new Set(this.#trees.keys());
    const choices = Object.entries(stored?.choices ?? {}).filter(isChoice);
    this.choices = Object.fromEntries(choices);
  }

  /** To be called after each change of the tree. */
  follow(state: TreeState, choices: TreeAttributes): void {
    if (state.settings.mode === "practice") this.#followLabels(state);
    const trees = Object.fromEntries([...this.#trees].slice(-MOST_TREES));
    const text = JSON.stringify({ version: 1, choices, trees });
    if (text !== this.#written) this.#keeper?.write(text);
    this.#written = text;
  }

  #followLabels(state: TreeState): void {
    const { lesson, roots, settings } = state;
    if (!lesson) return;
    const asked = settings.values === "outcome" ? "outcome" : "nimber";
    const key = `${settings.merge} ${asked} ${roots[0].position}`;
    const nameOf = (shown: Shown): string =>
      settings.merge === "none" ? lineTo(shown).join(" ") : shown.node.position;
    const stored = this.#trees.get(key);
    if (this.#waiting.delete(key) && Array.isArray(stored)) {
      const named = new Map(lesson.order.map((shown) => [nameOf(shown), shown]));
      for (const [name, isLabelled, slips] of stored.filter(Array.isArray) as Entry[]) {
        const shown = named.get(name);
        if (!shown) continue;
        for (let left = Math.min(slips, MOST_SLIPS); left > 0; left--) lesson.record(shown, false);
        if (isLabelled) lesson.record(shown, true);
      }
      state.resume();
    }
    const entries = lesson.order
      .filter((shown) => !lesson.hides(shown) || lesson.slipsAt(shown))
      .map((shown): Entry => [nameOf(shown), !lesson.hides(shown), lesson.slipsAt(shown)]);
    // Moved to the end, as the last to be forgotten.
    this.#trees.delete(key);
    if (entries.length) this.#trees.set(key, entries);
  }
}

function isChoice([name, value]: [string, unknown]): boolean {
  if (!CHOICES.includes(name) || typeof value !== "string") return false;
  try {
    return !!treeSettings({ [name]: value });
  } catch {
    return false;
  }
}

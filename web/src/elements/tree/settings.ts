/** What the author and the reader can choose about a tree. */

import { html, nothing, type TemplateResult } from "lit";
import type { Merge } from "../../api/types.ts";
import type { BoardOptions } from "../../boards/layout.ts";
import { choice, listed, wholeNumber } from "../../state/attributes.ts";
import { treeText } from "../../text/tree.ts";
import { MERGES } from "../../tree/graph.ts";
import type { Direction } from "../../tree/layout.ts";
import { gameStateOf } from "../game-link.ts";
import type { NimlabTree } from "../tree.ts";

const CHOICES = {
  mode: ["explore", "strategy", "steps", "practice"],
  merge: MERGES,
  depth: ["1", "2", "3", "4", "6", "all"],
  direction: ["down", "right"],
  look: ["dominoes", "cells"],
  values: ["nimber", "outcome", "none"],
} as const;

const CONTROLS = ["mode", "options", "zoom", "details"] as const;

const PHONE_WIDTH = 480;

export interface Settings {
  mode: (typeof CHOICES.mode)[number];
  /** Whether the tree follows a game. */
  follows: boolean;
  merge: Merge;
  depth: number;
  maxNodes: number;
  direction: Direction;
  /** Whether there is only a phone's width to draw in. */
  compact: boolean;
  board: BoardOptions;
  values: (typeof CHOICES.values)[number];
  controls: (typeof CONTROLS)[number][];
}

/** Whether the labels are put on one by one. */
export function isLesson(mode: Settings["mode"]): boolean {
  return mode === "steps" || mode === "practice";
}

/** Throws a message for the author. */
export function settingsOf(tree: NimlabTree): Settings {
  const { game } = tree;
  const hidden = gameStateOf(game)?.valuesShown === false;
  const values = hidden ? "none" : (choice("values", tree.values, CHOICES.values) ?? "nimber");
  const chosenMode = choice("mode", tree.mode, CHOICES.mode) ?? "explore";
  const mode = values === "none" ? "explore" : chosenMode;
  // A game in play is seldom small, so a tree that follows one starts shallower.
  const usual = { explore: [2, 1], strategy: [3, 3], steps: ["all", 2], practice: ["all", 2] };
  const depth = `${tree.depth ?? usual[mode][game ? 1 : 0]}`;
  const [own, inherited] = [tree.boardStyle, game?.boardStyle];
  return {
    follows: !!game,
    mode,
    values,
    merge: choice("merge", tree.merge, MERGES) ?? "shape",
    depth: /^\s*all\s*$/i.test(depth) ? Infinity : wholeNumber("depth", depth, 0, 1000),
    maxNodes: wholeNumber("max-nodes", `${tree.maxNodes ?? 500}`, 1, 5000),
    direction: choice("direction", tree.direction, CHOICES.direction) ?? "down",
    compact: tree.clientWidth > 0 && tree.clientWidth < PHONE_WIDTH,
    board: {
      look: own.look ?? inherited?.look,
      orientation: own.orientation ?? inherited?.orientation,
    },
    controls: listed("controls", tree.controls ?? "all", CONTROLS),
  };
}

/** A menu that sets one of the tree's properties. */
export function menu(
  tree: NimlabTree,
  name: keyof typeof CHOICES,
  current: string,
): TemplateResult {
  const change = ({ target }: Event): void => {
    tree[name] = (target as HTMLSelectElement).value;
  };
  return html`<label><span class=${name === "mode" ? "sr" : "note"}>${treeText.settings[name]}</span>
    <select @change=${change}>${[...new Set([...CHOICES[name], current])].map(
      (value) =>
        html`<option value=${value} .selected=${value === current}>${treeText.choices[value] ?? value}</option>`,
    )}</select></label>`;
}

export function optionMenus(tree: NimlabTree, settings: Settings): TemplateResult {
  const { merge, depth, direction, board, values } = settings;
  const hasCram = tree.scene.parts.some(({ game }) => game === "cram");
  return html`<div class="row options screen-only">
    ${menu(tree, "merge", merge)} ${menu(tree, "depth", depth === Infinity ? "all" : `${depth}`)}
    ${menu(tree, "direction", direction)} ${menu(tree, "values", values)}
    ${hasCram ? menu(tree, "look", board.look ?? "dominoes") : nothing}
  </div>`;
}

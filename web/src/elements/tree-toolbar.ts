/** The menus and buttons above a tree. */

import { html, nothing, type TemplateResult } from "lit";
import { MERGES } from "../engine/graph.ts";
import type { TreeState } from "../state/tree.ts";
import { MODES } from "../state/tree-settings.ts";
import { treeText } from "../text/tree.ts";
import { VALUES } from "../tree/figure.ts";
import { DIRECTIONS } from "../tree/layout.ts";
import { drawIcon, icon } from "./icons.ts";
import { ZOOM_STEP } from "./tree-gestures.ts";

export const CONTROLS = ["mode", "options", "zoom", "details"] as const;

const CHOICES = {
  mode: MODES,
  merge: MERGES,
  depth: ["1", "2", "3", "4", "6", "all"],
  direction: DIRECTIONS,
  look: ["dominoes", "cells"],
  values: VALUES,
} as const;

export interface Toolbar {
  state: TreeState;
  controls: (typeof CONTROLS)[number][];
  optionsOpen: boolean;
  expanded: boolean;
  set(name: keyof typeof CHOICES, value: string): void;
  toggleOptions(): void;
  toggleExpanded(): void;
  zoomBy(factor: number): void;
}

const EXPAND = "M12 3h5v5M17 3l-5.5 5.5M8 17H3v-5M3 17l5.5-5.5";
const SHRINK = "M5 5l10 10M15 5L5 15";

function menu({ set }: Toolbar, name: keyof typeof CHOICES, current: string): TemplateResult {
  const wordFor = (value: string): string => (value in treeText ? treeText[value as "all"] : value);
  return html`<label><span class=${name === "mode" ? "sr" : "note"}>${treeText[name]}</span>
    <select @change=${({ target }: Event) => set(name, (target as HTMLSelectElement).value)}>${[
      ...new Set([...CHOICES[name], current]),
    ].map(
      (value) =>
        html`<option value=${value} .selected=${value === current}>${wordFor(value)}</option>`,
    )}</select></label>`;
}

function optionMenus(bar: Toolbar): TemplateResult {
  const { state } = bar;
  const { merge, depth, direction = state.figure().direction, board, values } = state.settings;
  return html`<div class="row options screen-only">
    ${menu(bar, "merge", merge)} ${menu(bar, "depth", depth === Infinity ? "all" : `${depth}`)}
    ${menu(bar, "direction", direction)} ${menu(bar, "values", values)}
    ${state.roots.some(({ parts }) => parts.some((part) => part.hasLooks)) ? menu(bar, "look", board.look ?? "dominoes") : nothing}
  </div>`;
}

function zoomButtons({ zoomBy, expanded, toggleExpanded }: Toolbar): TemplateResult {
  const name = expanded ? treeText.shrink : treeText.expand;
  return html`<span class="zoom">
    <button class="quiet" aria-label=${treeText.zoomOut} @click=${() => zoomBy(1 / ZOOM_STEP)}>${icon("minus")}</button>
    <button class="quiet" aria-label=${treeText.zoomIn} @click=${() => zoomBy(ZOOM_STEP)}>${icon("plus")}</button>
    <button class="quiet" @click=${() => zoomBy(0)}>${treeText.fit}</button>
    <button class="quiet expand" aria-label=${name} title=${name} @click=${toggleExpanded}>${drawIcon(expanded ? SHRINK : EXPAND)}</button></span>`;
}

export function toolbar(bar: Toolbar): TemplateResult | typeof nothing {
  const { controls, optionsOpen } = bar;
  const { mode, values } = bar.state.settings;
  if (controls.every((control) => control === "details")) return nothing;
  const hasOptions = controls.includes("options");
  return html`<div class="row screen-only" part="toolbar">
      ${controls.includes("mode") && values !== "none" ? menu(bar, "mode", mode) : nothing}
      ${hasOptions ? html`<button class="quiet" aria-expanded=${optionsOpen} @click=${bar.toggleOptions}>${treeText.options}</button>` : nothing}
      ${controls.includes("zoom") ? zoomButtons(bar) : nothing}
    </div>
    ${hasOptions && optionsOpen ? optionMenus(bar) : nothing}`;
}

/** A laid-out tree as SVG, which assistive technology reads as a tree. */

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { liveShapes } from "../../picture/live.ts";
import type { Box } from "../../picture/model.ts";
import { treeText } from "../../text/tree.ts";
import { type Figure, type FigureEdge, type FigureNode, LINE_HEIGHT } from "../../tree/figure.ts";
import { childrenOf, type Shown } from "../../tree/outline.ts";
import type { NimlabTree } from "../tree.ts";
import { isLesson } from "./settings.ts";

/** Labels and values are read from `tree` as it stands, so they can arrive after the layout. */
export function drawing(tree: NimlabTree, figure: Figure): TemplateResult {
  const { selected, growing } = tree.explorer;
  const cards = new Map(figure.nodes.map((card) => [card.shown, card]));
  const stubs = new Map(figure.stubs.map((stub) => [stub.of, stub]));
  const items: SVGTemplateResult[] = [];
  const list = (shown: Shown, place: number, siblings: number): void => {
    const [children, stub] = [childrenOf(shown), stubs.get(shown)];
    const size = children.length + (stub ? 1 : 0);
    items.push(node(tree, cards.get(shown) as FigureNode, shown === selected, place, siblings));
    for (const [index, child] of children.entries()) list(child, index + 1, size);
    if (stub) items.push(moreBox(tree, stub, size));
  };
  list(figure.nodes[0].shown, 1, 1);
  return html`<svg role="tree" aria-label=${treeText.title(tree.scene.position)} aria-busy=${growing}
    viewBox="0 0 ${figure.width} ${figure.height}" @keydown=${onKey}>
    <g aria-hidden="true">${edges(tree, figure.edges, selected)}</g>${items}</svg>`;
}

/** Edges of one kind share a path, which keeps a large tree quick to draw. */
function edges(tree: NimlabTree, all: FigureEdge[], selected: Shown): SVGTemplateResult {
  const paths = { plain: "", near: "", winning: "" };
  const labels = all.map(({ from, to, curves, label, lines }) => {
    const wins = to && tree.label(from.node) && tree.label(to.node)?.outcome === "P";
    const kind = wins ? "winning" : from === selected && from.level ? "near" : "plain";
    for (const curve of curves) {
      const [start, ...rest] = curve.map(({ x, y }) => `${x} ${y}`);
      paths[kind] += `M${start}C${rest.join(" ")}`;
    }
    if (!tree.viewport.isNear(label)) return nothing;
    return lines.map((line, index) => {
      const y = label.y + 1 + (index + 0.5) * LINE_HEIGHT;
      return svg`<text class="move ${kind}" x=${label.x + label.width / 2} y=${y}>${line}</text>`;
    });
  });
  const lines = Object.entries(paths).map(([kind, d]) => svg`<path class="edge ${kind}" d=${d} />`);
  return svg`${lines}${labels}`;
}

function node(
  tree: NimlabTree,
  card: FigureNode,
  isSelected: boolean,
  place: number,
  siblings: number,
): SVGTemplateResult {
  const { explorer, settings } = tree;
  const { shown, box } = card;
  const { node, parent, options } = shown;
  const { outcome = null, grundy = null } = tree.label(node) ?? {};
  const moves = parent?.options.find(({ to }) => to === shown)?.moves;
  const name = [moves ? treeText.reachedBy(moves) : treeText.root(tree.played)];
  if (settings.values !== "none") name.push(outcome ? tree.word(outcome) : treeText.unlabelled);
  if (settings.values === "nimber" && grundy !== null) name.push(treeText.spokenNimber(grundy));
  const open = options.length > 0;
  const onKey = (event: KeyboardEvent): void => {
    const [child] = childrenOf(shown);
    if (event.key === "ArrowRight" && child) explorer.select(child.node);
    else if (event.key === "ArrowLeft" && parent && (!open || isLesson(settings.mode)))
      explorer.select(parent.node);
    else if (event.key === " " || event.key === (open ? "ArrowLeft" : "ArrowRight"))
      explorer.toggle(shown);
    else if (event.key === "Enter") tree.choose(shown);
  };
  return svg`<g class="node ${outcome ?? ""}" part="node" role="treeitem" transform=${at(box)}
    tabindex=${isSelected ? 0 : -1} aria-selected=${isSelected} aria-expanded=${node.moves ? open : nothing}
    aria-level=${shown.level + 1} aria-posinset=${place} aria-setsize=${siblings}
    aria-label="${name.join(", ")}: ${node.position.slice(0, 200)}"
    @focusin=${() => explorer.select(node)} @keydown=${onKey} @dblclick=${() => tree.choose(shown)}>
    <rect class="card" width=${box.width} height=${box.height} rx="7" />
    ${tree.viewport.isNear(box) ? face(tree, card) : nothing}</g>`;
}

/** What a card shows: its picture, its caption, and the knob that opens or closes it. */
function face(tree: NimlabTree, card: FigureNode): SVGTemplateResult {
  const { explorer, settings } = tree;
  const { shown, box, pictureAt, captionAt } = card;
  const { node, options } = shown;
  const knob =
    settings.direction === "down"
      ? `${box.width / 2} ${box.height + 4}`
      : `${box.width + 4} ${box.height / 2}`;
  return svg`<g class="drawn" aria-hidden="true" transform="${at(pictureAt)} scale(${card.scale})">${liveShapes(card.picture.shapes)}</g>
    <text class="caption" x=${captionAt.x} y=${captionAt.y}>${tree.label(node) ? tree.caption(node) : settings.values === "none" ? "" : "?"}</text>
    ${
      node.moves && !isLesson(settings.mode)
        ? svg`<g class="knob screen-only" transform="translate(${knob})" @click=${() => explorer.toggle(shown)}
          @dblclick=${(event: Event) => event.stopPropagation()}><circle class="reach" r="13" /><circle r="6" /><path d="M-3 0h6${options.length ? "" : "M0-3v6"}" /></g>`
        : nothing
    }`;
}

function moreBox(
  tree: NimlabTree,
  { of, text, box }: Figure["stubs"][0],
  size: number,
): SVGTemplateResult {
  const show = (): void => tree.explorer.showMore(of);
  const onKey = ({ key }: KeyboardEvent): void => {
    if (["Enter", " ", "ArrowRight"].includes(key)) show();
  };
  return svg`<g class="node more" role="treeitem" tabindex="-1" transform=${at(box)} aria-label=${text}
    aria-level=${of.level + 2} aria-posinset=${size} aria-setsize=${size} @click=${show} @keydown=${onKey}>
    <rect class="card" width=${box.width} height=${box.height} rx="14" />
    <text x=${box.width / 2} y=${box.height / 2}>${text}</text></g>`;
}

function at({ x, y }: Pick<Box, "x" | "y">): string {
  return `translate(${x} ${y})`;
}

/** The keys that go through the items in their order. Each item handles the others itself. */
function onKey(event: KeyboardEvent): void {
  if (event.altKey || event.metaKey || !/^(Arrow.*|Home|End|Enter| )$/.test(event.key)) return;
  event.preventDefault();
  const items = [...(event.currentTarget as Element).querySelectorAll<SVGElement>(".node")];
  const index = items.indexOf(event.target as SVGElement);
  const next = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: items.length - 1 }[
    event.key
  ];
  items[next ?? -1]?.focus();
}

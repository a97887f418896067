/** A laid-out tree as live SVG, which assistive technology reads as a tree. */

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { liveShapes } from "../picture/live.ts";
import type { Box, Point, Shape } from "../picture/model.ts";
import type { TreeState } from "../state/tree.ts";
import { isLesson, titleOf } from "../state/tree-settings.ts";
import { treeText } from "../text/tree.ts";
import type { Card, Figure, FigureEdge, Stub } from "../tree/figure.ts";
import { markScale } from "../tree/fitting.ts";
import { childrenOf, type Edge, type Shown, trailTo } from "../tree/outline.ts";
import {
  cardShapes,
  type Emphasis,
  edgeShapes,
  exitOf,
  type Label,
  type Labels,
  markBox,
  markEdgeShapes,
  markShapes,
  moveShapes,
  stubShapes,
} from "../tree/paint.ts";

export interface Drawing {
  state: TreeState;
  selected: Shown;
  figure: Figure;
  scale: Point;
  /** The pixels of the screen for each of the drawing's own. */
  unit: number;
  labels: Labels;
  /** Whether the selected node and the line to it stand out. */
  marked: boolean;
  /** Whether a place is so near the view that its details must be drawn. */
  isNear(box: Box): boolean;
  /** What a double click or Enter does to a node. */
  choose(shown: Shown): void;
}

export function isMarks({ figure, scale }: Pick<Drawing, "figure" | "scale">): boolean {
  return Math.min(scale.x, scale.y) < markScale(figure);
}

const faces = new WeakMap<Card, { label?: Label; shapes: Shape[] }>();

/** The same array for as long as the label is the same, which lets lit skip it. */
function faceOf(figure: Figure, card: Card, label?: Label): Shape[] {
  const known = faces.get(card);
  if (known && known.label?.outcome === label?.outcome && known.label?.grundy === label?.grundy)
    return known.shapes;
  const shapes = cardShapes(figure, card, label);
  faces.set(card, { label, shapes });
  return shapes;
}

function at({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

function edges(drawing: Drawing): SVGTemplateResult {
  const { state, figure, scale, labels, marked } = drawing;
  const { selected } = state;
  const emphasis: Emphasis | undefined = marked
    ? { selected, trail: new Set(state.lesson && !isMarks(drawing) ? [] : trailTo(selected)) }
    : undefined;
  if (isMarks(drawing))
    return svg`${liveShapes([...markEdgeShapes(figure, scale, labels, emphasis), ...markShapes(figure, scale, labels)])}`;
  const name = (each: FigureEdge): SVGTemplateResult => {
    const follow = (): void => each.edge && state.select(each.edge.to, each.edge);
    return svg`<g class="name" @click=${follow}>${liveShapes(moveShapes(each, labels, emphasis))}</g>`;
  };
  const near = figure.edges.filter(({ label }) => drawing.isNear(label));
  return svg`${liveShapes(edgeShapes(figure, labels, emphasis))}${near.map(name)}`;
}

/** The board, the value and the knob. They let the pointer through, since a pinch removes them. */
function face(drawing: Drawing, card: Card): SVGTemplateResult {
  const { state, figure, labels } = drawing;
  const { shown, box, closed, frame } = card;
  const opens = shown.node.moves > 0 && !isLesson(state.settings.mode);
  // In a close-up, an option may be open in the tree.
  const hasKnob = opens && !(closed && shown.options.length);
  const stop = (event: Event): void => event.stopPropagation();
  const press = (event: Event): void => {
    stop(event);
    state.toggle(shown);
  };
  const knob = svg`<g class="knob screen-only ${frame.terse ? "shy" : ""}" transform=${at(exitOf(figure, box, 7))} @click=${press} @dblclick=${stop}>
    <circle class="around" r="12" /><circle r="6" /><path d="M-3 0h6${closed ? "M0-3v6" : ""}" /></g>`;
  return svg`<g class="face ${hasKnob && !frame.terse ? "knobbed" : ""}">${liveShapes(faceOf(figure, card, labels(shown)))}</g>${hasKnob ? knob : nothing}`;
}

function nameOf({ state, labels }: Drawing, shown: Shown): string {
  const { values, words } = state.settings;
  const label = labels(shown);
  const [move, ...others] = shown.via?.moves ?? [rootName(state)];
  const name = [others.length ? treeText.orOthers({ move, count: others.length }) : move];
  if (values !== "none") name.push(label ? words[label.outcome] : treeText.unlabelled);
  if (label && label.grundy !== null && values !== "outcome")
    name.push(treeText.spokenNimber({ value: `${label.grundy}` }));
  return `${name.join(", ")}: ${shown.position.slice(0, 200)}`;
}

export function rootName({ roots }: TreeState): string {
  return roots[0].moves.length ? treeText.current : treeText.start;
}

function item(drawing: Drawing, card: Card, place: number, siblings: number): SVGTemplateResult {
  const { state, labels, scale } = drawing;
  const { shown } = card;
  const marks = isMarks(drawing);
  const box = marks ? markBox(card.box, scale) : card.box;
  const [isSelected, open] = [shown === drawing.selected, shown.options.length > 0];
  const onKey = ({ key }: KeyboardEvent): void => {
    const [first] = shown.options;
    if (key === "ArrowRight" && first) state.select(first.to, first);
    else if (key === "ArrowLeft" && shown.via && (!open || isLesson(state.settings.mode)))
      state.select(shown.via.from);
    else if (key === " " || key === (open ? "ArrowLeft" : "ArrowRight")) state.toggle(shown);
    else if (key === "Enter") drawing.choose(shown);
  };
  return svg`<g class="node ${labels(shown)?.outcome ?? ""} ${isSelected ? "selected" : ""}" part="node" role="treeitem" transform=${at(box)}
    tabindex=${isSelected ? 0 : -1} aria-selected=${isSelected} aria-expanded=${shown.node.moves ? open : nothing}
    aria-level=${shown.level + 1} aria-posinset=${place} aria-setsize=${siblings} aria-label=${nameOf(drawing, shown)}
    @focusin=${() => state.select(shown)} @click=${() => state.select(shown)} @keydown=${onKey}
    @dblclick=${() => drawing.choose(shown)}><rect class="reach" x="-1" y="-1" width=${box.width + 2} height=${box.height + 2} rx=${marks ? 14 : 7} />${!marks && drawing.isNear(box) ? face(drawing, card) : nothing}</g>`;
}

function stubItem(drawing: Drawing, stub: Stub, place?: number): SVGTemplateResult {
  const { of, text } = stub;
  const marks = isMarks(drawing);
  const box = marks ? markBox(stub.box, drawing.scale) : stub.box;
  const show = (): void => drawing.state.showMore(of);
  const onKey = ({ key }: KeyboardEvent): void => {
    if (["Enter", " ", "ArrowRight"].includes(key)) show();
  };
  const shapes = svg`<g class="face">${liveShapes(marks ? [] : stubShapes(stub))}</g>
    <rect class="reach" width=${box.width} height=${box.height} rx="11" />`;
  if (!place) return svg`<g class="node" transform=${at(box)} @click=${show}>${shapes}</g>`;
  return svg`<g class="node more" role="treeitem" tabindex="-1" transform=${at(box)} aria-label=${text}
    aria-level=${of.level + 2} aria-posinset=${place} aria-setsize=${place} @click=${show} @keydown=${onKey}>${shapes}</g>`;
}

/** The keys that go through the items in their order. Each item handles the others itself. */
function onListKey(event: KeyboardEvent, state: TreeState, order: (Shown | undefined)[]): void {
  if (event.altKey || event.metaKey || !/^(Arrow.*|Home|End|Enter| )$/.test(event.key)) return;
  event.preventDefault();
  const items = [...(event.currentTarget as Element).querySelectorAll<SVGElement>(".node")];
  const index = items.indexOf(event.target as SVGElement);
  const next =
    { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: items.length - 1 }[event.key] ?? -1;
  const shown = order[next];
  if (shown) state.select(shown, shown.above[0]);
  items[next]?.focus({ preventScroll: !!shown });
}

export function treeSvg(drawing: Drawing): TemplateResult {
  const { state, figure, scale } = drawing;
  const stubs = new Map(figure.stubs.map((stub) => [stub.of, stub]));
  const items: SVGTemplateResult[] = [];
  const order: (Shown | undefined)[] = [];
  // A tree may be thousands deep, so its list is made on a stack.
  const stack: { entry: Shown | Stub; place: number; of: number }[] = [];
  const push = (entries: (Shown | Stub)[]): void => {
    stack.push(
      ...entries.map((entry, index) => ({ entry, place: index + 1, of: entries.length })).reverse(),
    );
  };
  push(state.shown.filter(({ parent }) => !parent));
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { entry, place, of } = next;
    order.push("node" in entry ? entry : undefined);
    if (!("node" in entry)) {
      items.push(stubItem(drawing, entry, place));
      continue;
    }
    items.push(item(drawing, figure.cards.get(entry) as Card, place, of));
    const stub = stubs.get(entry);
    push([...childrenOf(entry), ...(stub ? [stub] : [])]);
  }
  const [width, height] = [figure.width * scale.x, figure.height * scale.y];
  // A mark may be larger than its node would be, and so needs a margin.
  const viewBox = isMarks(drawing)
    ? `-5 -5 ${width + 10} ${height + 10}`
    : `0 0 ${figure.width} ${figure.height}`;
  return html`<svg class="drawn ${drawing.marked ? "marked" : ""}" role="tree" aria-label=${titleOf(state.roots)} aria-busy=${state.growing}
    width=${Math.floor(width * drawing.unit)} height=${Math.floor(height * drawing.unit)} viewBox=${viewBox}
    @keydown=${(event: KeyboardEvent) => onListKey(event, state, order)}>
    <g aria-hidden="true">${edges(drawing)}</g>${items}</svg>`;
}

/** The selected node and its options once more, for the eye and the pointer. */
export function closeUpSvg(drawing: Drawing, zoom: number): TemplateResult {
  const { state, figure, labels } = drawing;
  const { selected } = state;
  const card = (card: Card): SVGTemplateResult => {
    const { shown, box } = card;
    const edge = selected.options.find(({ to }) => to === shown) as Edge;
    const enter = (): void => {
      state.select(shown, edge);
      if (!state.selected.options.length) state.toggle(state.selected);
    };
    return svg`<g class="node ${labels(shown)?.outcome ?? ""} ${edge ? "" : "selected"}" transform=${at(box)}
      @click=${enter}><rect class="reach" x="-1" y="-1" width=${box.width + 2} height=${box.height + 2} rx="7" />${face(drawing, card)}</g>`;
  };
  return html`<svg class="drawn marked" role="img" aria-label=${treeText.closeUpOf({ position: selected.position })}
    width=${Math.floor(figure.width * zoom)} height=${Math.floor(figure.height * zoom)} viewBox="0 0 ${figure.width} ${figure.height}">
    ${edges(drawing)}${[...figure.cards.values()].map(card)}${figure.stubs.map((stub) => stubItem(drawing, stub))}</svg>`;
}

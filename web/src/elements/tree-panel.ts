/** The words and buttons under a tree: the line to the selected node, its reason, and the lesson. */

import { html, nothing, type TemplateResult } from "lit";
import type { TreeState } from "../state/tree.ts";
import type { Lesson } from "../state/tree-lesson.ts";
import { mexStrip, objection, reason } from "../state/tree-reasons.ts";
import { written } from "../text/messages.ts";
import { treeText } from "../text/tree.ts";
import type { Figure } from "../tree/figure.ts";
import { hasTwins, lineTo, type Shown, trailTo } from "../tree/outline.ts";
import { icon } from "./icons.ts";
import { rootName } from "./tree-drawing.ts";

/** A longer line shows its first move and its last ones. */
const MOST_CRUMBS = 12;

/** The line of play to the selected node. Each of its moves leads back there. */
export function trail(state: TreeState): TemplateResult {
  const { selected } = state;
  const edges = trailTo(selected);
  const crumb = (to: Shown, name: string): TemplateResult =>
    html`<button class="quiet" aria-current=${to === selected ? "step" : nothing} @click=${() => state.select(to)}>${name}</button>`;
  const name = edges.length ? treeText.after({ moves: lineTo(selected) }) : rootName(state);
  return html`<div class="trail" part="trail" role="group" aria-label=${name}>${crumb(edges[0]?.from ?? selected, rootName(state))}
    ${edges.length > MOST_CRUMBS ? "\u2026" : nothing}
    ${edges.slice(-MOST_CRUMBS).map(({ to, moves }) => [icon("next"), crumb(to, moves[0])])}</div>`;
}

/** The numbers from 0, each above the moves that lead to it. */
function strip(state: TreeState): TemplateResult | typeof nothing {
  const family = state.family(state.selected);
  const numbers = mexStrip(family, state.settings);
  if (!numbers.length) return nothing;
  return html`<ol class="mex" part="mex">${numbers.map((entry) => {
    if (!entry) return html`<li><b>\u2026</b></li>`;
    const { nimber: value, moves } = entry;
    const isGap = value === family.label?.grundy;
    const named = moves.slice(0, moves.length > 2 ? 1 : 2);
    const more = moves.length - named.length;
    return html`<li class=${isGap ? "gap" : moves.length ? "taken" : ""}><b>${written(value)}</b>
      ${isGap ? html`<span>${treeText.gap}</span>` : named.map((move) => html`<span>${move}</span> `)}
      ${more ? html`<span>${treeText.more({ count: more })}</span>` : nothing}</li>`;
  })}</ol>`;
}

/** Explains what `figure` shows, as boards or as marks. */
export function legend({ look, cards, edges }: Figure, hasMarks: boolean): TemplateResult {
  const { values, words } = look;
  const isTerse = values === "nimber" && [...cards.values()].some(({ frame }) => frame.terse);
  const ofBoards =
    isTerse || values === "number" ? treeText.legendOfNumbers : treeText.legend(words);
  const merged = edges.find(({ lines }) => !hasMarks && lines.join().includes("\u00d7"))?.edge;
  const sentences = [
    values === "none" ? "" : hasMarks ? treeText.legendOfMarks(words) : ofBoards,
    merged ? treeText.legendOfTwins({ times: merged.moves.length }) : "",
  ];
  return html`<p class="note legend">${sentences.join(" ")}</p>`;
}

/** `buttons` are those that act on the page and not on the tree's state. */
export function details(state: TreeState, buttons: unknown): TemplateResult {
  const { selected, settings } = state;
  const { node, options } = selected;
  const sentences = [
    settings.values === "none" ? "" : reason(state.family(selected), settings),
    hasTwins(selected) ? treeText.twins : "",
  ];
  return html`<div class="row head">${trail(state)}<span class="row actions screen-only">
      ${node.moves ? html`<button class="quiet" @click=${() => state.toggle(selected)}>${options.length ? treeText.close : treeText.open}</button>` : nothing}
      ${buttons}</span></div>
    <p role="status">${sentences.join(" ")}</p>${settings.values === "none" ? nothing : strip(state)}`;
}

function explanation(state: TreeState): string {
  const { selected, settings } = state;
  return selected.more ? treeText.given : reason(state.family(selected), settings);
}

export function progressOf({ done, order }: Lesson): TemplateResult {
  return html`<span class="note progress screen-only">${treeText.progress({ done, total: order.length })}</span>`;
}

/** `progress` ends the row of controls. */
export function lessonPanel(state: TreeState, lesson: Lesson, progress: unknown): TemplateResult {
  const { selected, feedback, settings } = state;
  const {
    done,
    slips,
    order: { length: total },
  } = lesson;
  if (!total) return html`<p>${treeText.nothingToLabel}</p>`;
  const begin = total < state.shown.length ? treeText.beginCutOff : treeText.begin;
  const button = (label: unknown, count: number, style = ""): TemplateResult => {
    const idle = count === done || count < 0 || count > total;
    return html`<button class=${style} aria-disabled=${idle} @click=${() => idle || state.labelFirst(count)}>${label}</button>`;
  };
  if (settings.mode === "steps") {
    const isHidden = lesson.hides(selected);
    return html`<div class="row screen-only">
        ${button([icon("previous"), treeText.back], done - 1)}
        ${button([treeText.next, icon("next")], done + 1, "primary")}
        ${button(done < total ? treeText.finish : treeText.again, done < total ? total : 0, "quiet")}
        ${progress}
      </div>
      <p role="status">${isHidden ? begin : explanation(state)}</p>${isHidden || selected.more ? nothing : strip(state)}`;
  }
  const verdict = (): string => {
    if (!feedback) return done ? "" : begin;
    const { to, answer, correct } = feedback;
    if (correct) return `${treeText.correct} ${reason(state.family(to), settings)}`;
    const said = typeof answer === "number" ? answer : settings.words[answer];
    return `${treeText.wrong({ answer: said })} ${objection(state.family(to), settings, answer)}`;
  };
  return html`<div class="row">
      ${done < total ? question(state, lesson) : button(treeText.again, 0, "answer")}${progress}
    </div>
    <p role="status" class=${feedback ? (feedback.correct ? "right" : "wrong") : ""}>
      ${done < total ? nothing : html`<b>${slips ? treeText.finished({ count: slips }) : treeText.flawless}</b>`}
      ${verdict()}</p>`;
}

function question(state: TreeState, lesson: Lesson): TemplateResult {
  const { selected, settings } = state;
  if (!lesson.isDue(selected)) {
    return html`<p>${lesson.hides(selected) ? treeText.optionsFirst : explanation(state)}</p>
      <button class="answer" @click=${() => state.resume()}>${treeText.resume}</button>`;
  }
  if (!state.isAsking) return html`<p>${treeText.pending}</p>`;
  if (settings.values === "outcome") {
    return html`${treeText.askOutcome}${(["P", "N"] as const).map(
      (outcome) =>
        html`<button class="answer" @click=${() => state.answer(outcome)}>${settings.words[outcome]}</button>`,
    )}`;
  }
  return nimberField(state);
}

/** A phone's own keyboard would cover the options, so a touch screen gets a row of digits. */
function nimberField(state: TreeState): TemplateResult {
  const isTouched = matchMedia("(pointer: coarse)").matches;
  const fieldOf = ({ currentTarget }: Event): HTMLInputElement =>
    (currentTarget as Element).closest(".row")?.querySelector("input") as HTMLInputElement;
  const submit = (event: Event): void => {
    const input = fieldOf(event);
    // The same Enter must not go on to press the button that takes the focus at the end.
    event.preventDefault();
    if (!input.reportValidity()) return;
    const answer = input.valueAsNumber;
    input.value = "";
    state.answer(answer);
  };
  const key = (digit: string): TemplateResult => {
    const press = (event: Event): void => {
      const input = fieldOf(event);
      input.value = digit ? input.value + digit : input.value.slice(0, -1);
    };
    return html`<button aria-label=${digit || treeText.erase} @click=${press}>${digit || icon("previous")}</button>`;
  };
  // A form would be blocked in a sandboxed frame.
  return html`<label class="ask"><span>${treeText.askNimber}</span>
      <input class="answer" type="number" min="0" inputmode=${isTouched ? "none" : "numeric"} required
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}></label>
    <button class="primary" @click=${submit}>${treeText.check}</button>
    ${isTouched ? html`<span class="digits screen-only">${[..."0123456789", ""].map(key)}</span>` : nothing}`;
}

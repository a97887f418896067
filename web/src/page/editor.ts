/** The editor of positions: a board to point at for each game, and the notation to type. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { BoardOptions } from "../boards/layout.ts";
import { isBundle, type Spot, sceneOf } from "../boards/scene.ts";
import { icon } from "../elements/icons.ts";
import { commonText } from "../text/common.ts";
import { editorText as text } from "../text/editor.ts";
import "./graph-editor.ts";
import "./poset-editor.ts";
import type { Draft } from "./state/draft.ts";
import { bare, underRule } from "./state/notation.ts";
import { DIAGRAM, type Dimension, GRAPHS, NEW_PARTS, PENS } from "./state/pens.ts";
import type { PlaygroundState } from "./state/playground.ts";
import { familyName } from "./state/presets.ts";

const EXAMPLES = ["nim 1,3,5,7", "chomp 4x7", "cram #../.../...", "poset a<b, a<c"];

/** It acts on each key. If it waited for the field to be left, that tap's button would move away. */
function stepper(name: Dimension, count: number, resize: (to: number) => void): TemplateResult {
  const onInput = ({ target }: Event): void => resize((target as HTMLInputElement).valueAsNumber);
  const onLeaving = ({ target }: Event): void => {
    (target as HTMLInputElement).value = String(count);
  };
  return html`<span class="stepper">
    <label>${text[name]}
      <input type="number" inputmode="numeric" min="1" .value=${String(count)} @input=${onInput} @blur=${onLeaving}>
    </label>
    <button aria-label=${text[`${name}Fewer`]} @click=${() => resize(count - 1)}>${icon("minus")}</button>
    <button aria-label=${text[`${name}More`]} @click=${() => resize(count + 1)}>${icon("plus")}</button>
  </span>`;
}

function canvas(draft: Draft, index: number, style: BoardOptions): TemplateResult {
  const part = draft.scene.parts[index];
  const pen = PENS[part.game];
  const change = ({ detail }: CustomEvent<string>): void => draft.setPart(index, detail);
  if (part.game === DIAGRAM)
    return html`<nimlab-poset-editor .position=${bare(part)} @position-change=${change}></nimlab-poset-editor>`;
  if (GRAPHS[part.game])
    return html`<nimlab-graph-editor .position=${bare(part)} @position-change=${change}></nimlab-graph-editor>`;
  if (!pen) {
    return html`<div class="still"><nimlab-board size="figure" position=${part.position}></nimlab-board>
      <p class="note">${text.drawNothing}</p></div>`;
  }
  const scene = sceneOf(part.position);
  const pick = ({ detail }: CustomEvent<Spot>): void => {
    if (isBundle(scene, detail)) document.getElementById("notation")?.focus();
    else draft.pick(index, detail);
  };
  return html`<nimlab-surface pick .scene=${scene} .options=${{ ...style, room: true }} .note=${text[pen.hint]}
    @surface-pick=${pick}></nimlab-surface>`;
}

function partEditor(draft: Draft, index: number, style: BoardOptions): TemplateResult {
  const { parts } = draft.scene;
  const size = Object.entries(PENS[parts[index].game]?.size(parts[index]) ?? {});
  return html`<div class="draft">
    <div class="row">
      ${(size as [Dimension, number][]).map(([name, count]) => stepper(name, count, (to) => draft.resize(index, name, to)))}
    </div>
    ${canvas(draft, index, style)}
    ${parts.length > 1 ? html`<button class="quiet remove" @click=${() => draft.removePart(index)}>${text.removePart}</button>` : nothing}
  </div>`;
}

function notation(draft: Draft, play: () => void): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    play();
  };
  return html`<label class="field">${text.notation}
      <textarea id="notation" rows="2" dir="ltr" spellcheck="false" autocapitalize="off" autocorrect="off"
        aria-describedby="draft-note" aria-invalid=${!draft.readable} .value=${live(draft.text)} @keydown=${onKey}
        @input=${({ target }: Event) => draft.type((target as HTMLTextAreaElement).value)}></textarea>
    </label>
    <div id="draft-note" role="status">${
      draft.error
        ? html`<p class="error">${draft.error}</p>`
        : html`<p class="note">${text.examples} ${EXAMPLES.map((example) => html`<code translate="no">${example}</code> `)}</p>`
    }</div>`;
}

export function editor(page: PlaygroundState, draft: Draft): TemplateResult {
  const { scene, readable } = draft;
  const { style, valuesShown } = page.game;
  const play = (): void => page.playDraft();
  const misere = html`<label class="check"><input type="checkbox" .checked=${live(scene.misere)}
    @change=${() => draft.setRule(scene.misere ? "normal" : "misere")}>${text.misere}</label>`;
  const adder = ([game, part]: [string, string]): TemplateResult =>
    html`<button class="quiet" @click=${() => draft.addPart(part)}>${icon("plus")}${familyName(game)}</button>`;
  return html`<nimlab-position-editor>
    <div class="editor-head">
      <h2 tabindex="-1">${text.title}</h2>
      <button class="quiet" aria-disabled=${!draft.canUndo} @click=${() => draft.undo()}>${icon("undo")}${text.undo}</button>
      <button class="quiet" @click=${() => draft.clear()}>${text.clear}</button>
    </div>
    <div class="drafts ${scene.parts.length > 1 ? "several" : ""}">
      ${scene.parts.map((_, index) => partEditor(draft, index, style))}
    </div>
    <div class="editor-foot">
      ${notation(draft, play)} ${underRule(scene, "misere") ? misere : nothing}
      <p class="note">${text.addPart}<br>${Object.entries(NEW_PARTS).map(adder)}</p>
      <div class="row actions">
        <button class="primary" ?disabled=${!readable} @click=${play}>${text.play}</button>
        <button @click=${() => page.closeEditor({ cancel: true })}>${text.cancel}</button>
        ${readable && valuesShown ? html`<span class="note">${commonText.grundy} <nimlab-value position=${scene.position}></nimlab-value></span>` : nothing}
      </div>
    </div>
  </nimlab-position-editor>`;
}

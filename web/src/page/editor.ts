import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { BoardOptions } from "../boards/layout.ts";
import { type Part, type Scene, type Spot, sceneOf } from "../boards/scene.ts";
import { define } from "../elements/base.ts";
import { icon } from "../elements/icons.ts";
import { isBundle } from "../elements/surface/aim.ts";
import { commonText } from "../text/common.ts";
import { pageText } from "../text/page.ts";
import "./poset-editor/view.ts";
import { bare, clicked, compose, resized, sizeOf, withRoom } from "./draft.ts";

const text = pageText.editor;
const NEW_PARTS = { nim: "nim 3", chomp: "chomp 2x3", cram: "cram 3x3", poset: "poset a<b, a<c" };

/** Edits a position by clicking or typing. Fires `editor-close` with the result, or with null. */
class PositionEditor extends LitElement {
  static override properties = {
    position: {},
    options: { attribute: false },
    valuesShown: { attribute: false },
  };

  declare position: string;
  declare options: BoardOptions;
  declare valuesShown: boolean;

  /** The last draft that could be read. */
  #scene!: Scene;
  #typed = "";
  #error = "";
  /** Whether the error is in the typed text, and not just a click that was refused. */
  #unreadable = false;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("position")) this.#read(this.position, false);
  }

  protected override firstUpdated(): void {
    this.querySelector("h2")?.focus();
  }

  #read(draft: string, typed: boolean): void {
    if (typed) this.#typed = draft;
    try {
      this.#scene = sceneOf(draft);
      if (!typed) this.#typed = this.#scene.position;
      this.#error = "";
      this.#unreadable = false;
    } catch (error) {
      this.#error = (error as Error).message;
      this.#unreadable ||= typed;
    }
    this.requestUpdate();
  }

  #setParts(parts: string[]): void {
    const { misere, noMirror } = this.#scene;
    this.#read(compose(parts, misere, noMirror), false);
  }

  #close(position: string | null): void {
    this.dispatchEvent(new CustomEvent("editor-close", { detail: position }));
  }

  #renderPart(part: Part, index: number): TemplateResult {
    const parts = this.#scene.parts.map(bare);
    const change = (to: string): void => this.#setParts(parts.with(index, to));
    const [rows, columns] = sizeOf(part);
    const scene = { ...this.#scene, position: part.position, parts: [withRoom(part)] };
    const pick = ({ detail }: CustomEvent<Spot>): void => {
      if (isBundle(scene, detail)) this.querySelector("textarea")?.focus();
      else change(clicked(part, detail));
    };
    return html`<div class="draft">
      <div class="row">
        ${part.game === "nim" ? stepper(text.heaps, rows, (to) => change(resized(part, to, 0))) : nothing}
        ${
          part.game === "chomp" || part.game === "cram"
            ? [
                stepper(text.rows, rows, (to) => change(resized(part, to, columns))),
                stepper(text.columns, columns, (to) => change(resized(part, rows, to))),
              ]
            : nothing
        }
        ${
          parts.length > 1
            ? html`<button class="quiet" @click=${() => this.#setParts(parts.toSpliced(index, 1))}>${text.removePart}</button>`
            : nothing
        }
      </div>
      ${
        part.game === "poset"
          ? html`<nimlab-poset-editor .position=${bare(part)}
              @position-change=${({ detail }: CustomEvent<string>) => change(detail)}></nimlab-poset-editor>`
          : html`<nimlab-surface pick .scene=${scene} .options=${this.options} .note=${text.hints[part.game]}
              @surface-pick=${pick}></nimlab-surface>`
      }
    </div>`;
  }

  protected override render(): TemplateResult {
    const scene = this.#scene;
    const finish = (): void => {
      if (!this.#unreadable) this.#close(scene.position);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      finish();
    };
    return html`<h2 tabindex="-1">${text.title}</h2>
      <div class="drafts ${scene.parts.length > 1 ? "several" : ""}">
        ${scene.parts.map((part, index) => this.#renderPart(part, index))}
      </div>
      <div class="editor-foot">
        <label class="field">${text.notation}
          <textarea rows="2" spellcheck="false" autocapitalize="off" aria-describedby="draft-note"
            aria-invalid=${this.#unreadable} .value=${live(this.#typed)} @keydown=${onKey}
            @input=${(event: Event) => this.#read((event.target as HTMLTextAreaElement).value, true)}></textarea>
        </label>
        <div id="draft-note" role="status">
          <p class=${this.#error ? "error" : "note"}>${this.#error || text.examples}</p>
        </div>
        <p class="note">${text.addPart}<br>
          ${Object.entries(NEW_PARTS).map(
            ([
              game,
              added,
            ]) => html`<button class="quiet" @click=${() => this.#setParts([...scene.parts.map(bare), added])}
              >${icon("plus")}${pageText.games[game as Part["game"]]}</button>`,
          )}
        </p>
        <div class="row">
          <button class="primary" ?disabled=${this.#unreadable} @click=${finish}>${text.play}</button>
          <button @click=${() => this.#close(null)}>${text.cancel}</button>
          ${
            this.#unreadable || !this.valuesShown
              ? nothing
              : html`<span class="note">${commonText.grundy} <nimlab-value position=${scene.position}></nimlab-value></span>`
          }
        </div>
      </div>`;
  }
}

function stepper(label: string, value: number, change: (to: number) => void): TemplateResult {
  const to = (wanted: number): void => change(Math.max(1, Math.round(wanted) || value));
  return html`<span class="stepper">
    <label>${label}
      <input type="number" min="1" .value=${live(String(value))}
        @change=${(event: Event) => to((event.target as HTMLInputElement).valueAsNumber)}>
    </label>
    <button aria-label=${text.fewer(label)} @click=${() => to(value - 1)}>${icon("minus")}</button>
    <button aria-label=${text.more(label)} @click=${() => to(value + 1)}>${icon("plus")}</button>
  </span>`;
}

define("nimlab-position-editor", PositionEditor);

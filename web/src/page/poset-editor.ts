import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Mark } from "../boards/layout.ts";
import { type Spot, sceneOf } from "../boards/scene.ts";
import { define, NimlabElement } from "../elements/base.ts";
import { icon } from "../elements/icons.ts";
import { editorText as text } from "../text/editor.ts";
import {
  type Diagram,
  diagramOf,
  freshName,
  notationOf,
  type Refusal,
  type Relation,
  withElement,
  without,
  withRelation,
} from "./state/diagram.ts";

export const diagramStyles = css`
  .editor { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; max-width: 40em; margin: auto; }
  nimlab-surface { --nimlab-zoom: 1.3; --nimlab-board-height: 45vh; }
  @media (min-width: 1800px) { nimlab-surface { --nimlab-zoom: 2.4; } }
  .row { justify-content: center; }
  .message { min-height: 2.5em; margin: 0; text-align: center; }
  .message.error { text-align: start; }
  input { width: 6em; }
  select { max-width: 8em; }
  ul { max-height: 9em; margin: 0; padding: 4px; overflow-y: auto; list-style: none; }
  li button { min-height: 2.1em; border-radius: 2em; background: var(--panel); border-color: transparent; }
  li .icon { width: 1em; rotate: 45deg; color: var(--muted); }
`;

/** Builds a poset by adding and removing elements and relations. It reports `position-change`. */
class PosetEditor extends NimlabElement {
  static override styles = [NimlabElement.styles, diagramStyles];
  static override properties = { position: {} };

  /** One poset, in normal play. */
  declare position: string;

  #selected: string | undefined;
  #refusal: Refusal | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("position")) this.#selected = this.#refusal = undefined;
  }

  #edit(result: string | Refusal): void {
    this.#selected = this.#refusal = undefined;
    if (typeof result === "string") this.emit("position-change", result);
    else this.#refusal = result;
    this.requestUpdate();
  }

  /** The button that removes something goes with it, so the focus moves on. */
  #reduceTo(diagram: Diagram): void {
    this.#edit(notationOf(diagram));
    this.renderRoot.querySelector<HTMLElement>("form button")?.focus({ preventScroll: true });
  }

  #add(diagram: Diagram, field: HTMLInputElement): void {
    this.#edit(withElement(diagram, field.value));
    if (!this.#refusal) field.value = "";
  }

  #pick(diagram: Diagram, name: string): void {
    const lower = this.#selected;
    if (lower !== undefined && lower !== name)
      return void this.#edit(withRelation(diagram, [lower, name]));
    this.#selected = lower === name ? undefined : name;
    this.#refusal = undefined;
    this.requestUpdate();
  }

  #renderMessage(diagram: Diagram): TemplateResult {
    const name = this.#selected;
    const prompt = diagram.names.length ? text.pickLower : text.empty;
    return html`<p class="message ${this.#refusal ? "error" : "note"}" role="status">
      ${this.#refusal?.reason() ?? (name === undefined ? prompt : text.pickUpper({ name }))}
      ${
        name === undefined
          ? nothing
          : html`<button @click=${() => this.#reduceTo(without(diagram, name))}>${text.remove({ name })}</button>`
      }</p>`;
  }

  #renderForms(diagram: Diagram): TemplateResult {
    const submitted = (handle: (fields: HTMLInputElement[]) => void) => (event: Event) => {
      event.preventDefault();
      handle([...(event.target as HTMLFormElement).elements] as HTMLInputElement[]);
    };
    const menu = (label: string, preset: string | undefined): TemplateResult =>
      html`<select aria-label=${label} required>${diagram.names.map((name) => html`<option value=${name} .selected=${name === preset}>${name}</option>`)}</select>`;
    return html`<div class="row">
      <form class="row" @submit=${submitted(([field]) => this.#add(diagram, field))}>
        <input aria-label=${text.name} placeholder=${freshName(diagram)} autocapitalize="off" autocomplete="off">
        <button>${icon("plus")}${text.add}</button>
      </form>
      <form class="row" @submit=${submitted(([lower, upper]) => this.#edit(withRelation(diagram, [lower.value, upper.value])))}>
        ${menu(text.lower, diagram.names[0])}<span class="note">${text.below}</span>${menu(text.upper, diagram.names.at(-1))}
        <button ?disabled=${diagram.names.length < 2}>${text.relate}</button>
      </form>
    </div>`;
  }

  protected override view(): TemplateResult {
    const scene = sceneOf(this.position);
    const diagram = diagramOf(scene);
    const spots = (names: string[]): Spot[] =>
      names.map((name) => ({ part: 0, row: 0, column: diagram.names.indexOf(name) }));
    const marks: Mark[] = [
      { spots: spots(this.#refusal?.cycle ?? []), tone: "red" },
      { spots: spots(this.#selected === undefined ? [] : [this.#selected]), tone: "focus" },
    ];
    const chip = (cover: Relation): TemplateResult =>
      html`<li><button aria-label=${text.unrelate({ lower: cover[0], upper: cover[1] })}
        @click=${() => this.#reduceTo({ ...diagram, covers: diagram.covers.filter((it) => it !== cover) })}
        >${cover.join(" < ")}${icon("plus")}</button></li>`;
    return html`<div class="editor">
      <nimlab-surface pick .scene=${scene} .options=${{ marks }}
        @surface-pick=${({ detail }: CustomEvent<Spot>) => this.#pick(diagram, diagram.names[detail.column])}
      ></nimlab-surface>
      ${this.#renderMessage(diagram)} ${this.#renderForms(diagram)}
      <ul class="row" aria-label=${text.relations}>${diagram.covers.map(chip)}</ul>
    </div>`;
  }
}

define("nimlab-poset-editor", PosetEditor);

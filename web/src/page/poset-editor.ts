import { html, type TemplateResult } from "lit";
import type { Mark } from "../boards/layout.ts";
import { type Spot, sceneOf } from "../boards/scene.ts";
import { define } from "../elements/base.ts";
import { icon } from "../elements/icons.ts";
import { editorText as text } from "../text/editor.ts";
import { DiagramEditor } from "./diagram-editor.ts";
import {
  type Diagram,
  diagramOf,
  freshName,
  notationOf,
  type Relation,
  withElement,
  without,
  withRelation,
} from "./state/diagram.ts";

/** Builds a poset by adding and removing elements and relations. */
class PosetEditor extends DiagramEditor {
  /** The button that removes something goes with it, so the focus moves on. */
  #reduceTo(diagram: Diagram): void {
    this.edit(notationOf(diagram));
    this.renderRoot.querySelector<HTMLElement>("form button")?.focus({ preventScroll: true });
  }

  #add(diagram: Diagram, field: HTMLInputElement): void {
    this.edit(withElement(diagram, field.value));
    if (!this.refusal) field.value = "";
  }

  #pick(diagram: Diagram, name: string): void {
    const lower = this.selected;
    if (lower !== undefined && lower !== name)
      return void this.edit(withRelation(diagram, [lower, name]));
    this.select(lower === name ? undefined : name);
  }

  #renderPrompt(diagram: Diagram): TemplateResult {
    const name = this.selected;
    if (name === undefined)
      return this.renderMessage(diagram.names.length ? text.pickLower : text.empty);
    const remove = html`<button @click=${() => this.#reduceTo(without(diagram, name))}>${text.remove({ name })}</button>`;
    return this.renderMessage(text.pickUpper({ name }), remove);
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
      <form class="row" @submit=${submitted(([lower, upper]) => this.edit(withRelation(diagram, [lower.value, upper.value])))}>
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
      { spots: spots(this.refusal?.cycle ?? []), tone: "red" },
      { spots: spots(this.selected === undefined ? [] : [this.selected]), tone: "focus" },
    ];
    const chip = (cover: Relation): TemplateResult =>
      html`<li><button aria-label=${text.unrelate({ lower: cover[0], upper: cover[1] })}
        @click=${() => this.#reduceTo({ ...diagram, covers: diagram.covers.filter((it) => it !== cover) })}
        >${cover.join(" < ")}${icon("plus")}</button></li>`;
    return html`<div class="editor">
      <nimlab-surface pick .scene=${scene} .options=${{ marks }}
        @surface-pick=${({ detail }: CustomEvent<Spot>) => this.#pick(diagram, diagram.names[detail.column])}
      ></nimlab-surface>
      ${this.#renderPrompt(diagram)} ${this.#renderForms(diagram)}
      <ul class="row" aria-label=${text.relations}>${diagram.covers.map(chip)}</ul>
    </div>`;
  }
}

define("nimlab-poset-editor", PosetEditor);

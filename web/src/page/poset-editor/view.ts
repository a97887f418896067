import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Mark } from "../../boards/layout.ts";
import { type Scene, type Spot, sceneOf } from "../../boards/scene.ts";
import { VERBATIM } from "../../elements/attribute-element.ts";
import { define, NimlabElement } from "../../elements/base.ts";
import { icon } from "../../elements/icons.ts";
import { editorText as text } from "../../text/lab.ts";
import {
  type Draft,
  draftOf,
  freshName,
  notationOf,
  type Relation,
  wayUp,
  without,
} from "./draft.ts";

const styles = css`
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
  static override styles = [NimlabElement.styles, styles];
  static override properties = { position: VERBATIM };

  /** One poset, in either kind of play. */
  declare position: string;

  #history: string[] = [];
  /** The position as this editor last left it. */
  #own: string | undefined;
  #selected: string | undefined;
  #refusal: { message: string; cycle: string[] } | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("position") || this.position === this.#own) return;
    this.#history = [];
    this.#selected = this.#refusal = undefined;
    this.recover();
  }

  #show(position: string): void {
    this.position = this.#own = position;
    this.#selected = this.#refusal = undefined;
    this.requestUpdate();
    this.emit("position-change", position);
  }

  #refuse(message: string, cycle: string[] = []): void {
    this.#refusal = { message, cycle };
    this.#selected = undefined;
    this.requestUpdate();
  }

  #commit({ position }: Scene): void {
    this.#history.push(this.position);
    this.#show(position);
  }

  /** For edits that cannot fail. The button that made one may be gone, so the focus moves on. */
  #reduceTo(draft: Draft): void {
    this.#commit(sceneOf(notationOf(draft)));
    this.renderRoot.querySelector<HTMLElement>("#undo")?.focus({ preventScroll: true });
  }

  #add(draft: Draft, field: HTMLInputElement): void {
    const name = field.value.trim() || freshName(draft);
    if (draft.names.includes(name)) return void this.#refuse(text.taken(name));
    const names = [...draft.names, name];
    if (!isOneName(name)) return void this.#refuse(text.badName);
    try {
      this.#commit(sceneOf(notationOf({ ...draft, names })));
      field.value = "";
    } catch (error) {
      this.#refuse((error as Error).message);
    }
  }

  #relate(draft: Draft, [lower, upper]: Relation): void {
    try {
      const scene = sceneOf(notationOf({ ...draft, covers: [...draft.covers, [lower, upper]] }));
      if (wayUp(draft, lower, upper)) this.#refuse(text.implied(lower, upper));
      else this.#commit(scene);
    } catch (error) {
      const cycle = wayUp(draft, upper, lower);
      this.#refuse(cycle ? text.cycle(cycle) : (error as Error).message, cycle);
    }
  }

  #pick(draft: Draft, name: string): void {
    const lower = this.#selected;
    if (lower !== undefined && lower !== name) return void this.#relate(draft, [lower, name]);
    this.#selected = lower === name ? undefined : name;
    this.#refusal = undefined;
    this.requestUpdate();
  }

  #undo(): void {
    const earlier = this.#history.pop();
    if (earlier) this.#show(earlier);
  }

  #renderMessage(draft: Draft): TemplateResult {
    const selected = this.#selected;
    const prompt = draft.names.length ? text.pickLower : text.empty;
    return html`<p class="message ${this.#refusal ? "error" : "note"}" role="status">
      ${this.#refusal?.message ?? (selected === undefined ? prompt : text.pickUpper(selected))}
      ${
        selected === undefined
          ? nothing
          : html`<button @click=${() => this.#reduceTo(without(draft, selected))}>${text.remove(selected)}</button>`
      }</p>`;
  }

  #renderForms(draft: Draft): TemplateResult {
    const submitted = (handle: (fields: HTMLInputElement[]) => void) => (event: Event) => {
      event.preventDefault();
      handle([...(event.target as HTMLFormElement).elements] as HTMLInputElement[]);
    };
    const menu = (label: string, preset: string | undefined): TemplateResult =>
      html`<select aria-label=${label} required>${draft.names.map((name) => html`<option value=${name} .selected=${name === preset}>${name}</option>`)}</select>`;
    return html`<div class="row">
      <form class="row" @submit=${submitted(([field]) => this.#add(draft, field))}>
        <input aria-label=${text.name} placeholder=${freshName(draft)} autocapitalize="off" autocomplete="off">
        <button>${icon("plus")}${text.add}</button>
      </form>
      <form class="row" @submit=${submitted(([lower, upper]) => this.#relate(draft, [lower.value, upper.value]))}>
        ${menu(text.lower, draft.names[0])}<span class="note">${text.below}</span>${menu(text.upper, draft.names.at(-1))}
        <button ?disabled=${draft.names.length < 2}>${text.relate}</button>
      </form>
    </div>`;
  }

  protected override view(): TemplateResult {
    const scene = sceneOf(this.position);
    const draft = draftOf(scene);
    const spots = (names: string[]): Spot[] =>
      names.map((name) => ({ part: 0, row: 0, column: draft.names.indexOf(name) }));
    const marks: Mark[] = [
      { spots: spots(this.#refusal?.cycle ?? []), tone: "red" },
      { spots: spots(this.#selected === undefined ? [] : [this.#selected]), tone: "focus" },
    ];
    const chip = (cover: Relation): TemplateResult =>
      html`<li><button aria-label=${text.unrelate(...cover)}
        @click=${() => this.#reduceTo({ ...draft, covers: draft.covers.filter((it) => it !== cover) })}
        >${cover.join(" < ")}${icon("plus")}</button></li>`;
    return html`<div class="editor">
      <nimlab-surface pick .scene=${scene} .options=${{ marks }}
        @surface-pick=${({ detail }: CustomEvent<Spot>) => this.#pick(draft, draft.names[detail.column])}
      ></nimlab-surface>
      ${this.#renderMessage(draft)} ${this.#renderForms(draft)}
      <ul class="row" aria-label=${text.relations}>${draft.covers.map(chip)}</ul>
      <div class="row">
        <button id="undo" class="quiet" aria-disabled=${!this.#history.length} @click=${this.#undo}
          >${icon("undo")}${text.undo}</button>
        <button class="quiet" ?disabled=${!draft.names.length}
          @click=${() => this.#reduceTo({ ...draft, names: [], covers: [] })}>${text.clear}</button>
      </div>
    </div>`;
  }
}

/** Whether the notation reads `name` as one element, and not as relations or as a sum. */
function isOneName(name: string): boolean {
  try {
    const scene = sceneOf(notationOf({ misere: false, names: [name], covers: [] }));
    return scene.parts.length === 1 && draftOf(scene).names.length === 1;
  } catch {
    return false;
  }
}

define("nimlab-poset-editor", PosetEditor);

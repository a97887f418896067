import { html, nothing, type TemplateResult } from "lit";
import { type Spot, sceneOf } from "../boards/scene.ts";
import { define } from "../elements/base.ts";
import { icon } from "../elements/icons.ts";
import { editorText as text } from "../text/editor.ts";
import { DiagramEditor } from "./diagram-editor.ts";
import { freshName, type Refusal } from "./state/diagram.ts";
import {
  GROUND,
  type Graph,
  graphOf,
  type Link,
  linkName,
  withLink,
  withoutLink,
  withoutToken,
  withoutVertex,
  withToken,
} from "./state/graph.ts";

/** A longer list is no help in finding a link, and the notation is at hand. */
const MOST_LISTED = 200;

/** Builds a Hackenbush drawing or a digraph, link by link. */
class GraphEditor extends DiagramEditor {
  /** A button that goes with its edit, and so hands the focus to the drawing. */
  #action(content: unknown, edit: () => string | Refusal, label?: string): TemplateResult {
    const act = (): void => {
      this.edit(edit());
      this.renderRoot.querySelector<HTMLElement>("nimlab-surface")?.focus();
    };
    return html`<button aria-label=${label ?? nothing} @click=${act}>${content}</button>`;
  }

  /** The columns of a graph's spots are its links, and then its vertices. */
  #pick(graph: Graph, { column }: Spot): void {
    const [from, name] = [this.selected, graph.names[column - graph.links.length]];
    if (name === undefined && from === undefined) return void this.edit(withoutLink(graph, column));
    if (name !== undefined && from !== undefined && from !== name)
      return void this.edit(withLink(graph, [from, name]));
    this.select(from === undefined ? name : undefined);
  }

  #actions(graph: Graph, name: string): unknown[] {
    const { isDirected, tokens } = graph;
    return [
      this.#action(text.sprout, () => withLink(graph, [name, ""])),
      isDirected
        ? this.#action(text.addToken, () => withToken(graph, name))
        : this.#action(text.addLoop, () => withLink(graph, [name, name])),
      tokens.includes(name) ? this.#action(text.removeToken, () => withoutToken(graph, name)) : "",
      isDirected || name !== GROUND
        ? this.#action(text.remove({ name }), () => withoutVertex(graph, name))
        : "",
    ];
  }

  #renderForm(graph: Graph): TemplateResult {
    const first = graph.names[0];
    const submit = (event: Event): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const [from, to] = form.querySelectorAll("input");
      this.edit(withLink(graph, [from.value.trim() || first, to.value]));
      if (!this.refusal) form.reset();
    };
    const field = (label: string, preset: string): TemplateResult =>
      html`<input aria-label=${label} placeholder=${preset} autocapitalize="off" autocomplete="off">`;
    return html`<form class="row" @submit=${submit}>
      ${field(text.from, first)}${field(text.to, freshName(graph))}
      <button>${icon("plus")}${graph.isDirected ? text.addArrow : text.addEdge}</button></form>`;
  }

  protected override view(): TemplateResult {
    const scene = sceneOf(this.position);
    const graph = graphOf(scene.parts[0]);
    const name = this.selected;
    const column = name === undefined ? -1 : graph.links.length + graph.names.indexOf(name);
    const marks = [{ spots: [{ part: 0, row: 0, column }], tone: "focus" }];
    const idle = graph.isDirected ? text.drawDigraph : text.drawBush;
    const chip = (link: Link, index: number): TemplateResult => {
      const name = linkName(graph, link);
      const content = [name.replace("->", " \u2192 "), icon("plus")];
      return html`<li>${this.#action(content, () => withoutLink(graph, index), text.remove({ name }))}</li>`;
    };
    return html`<div class="editor">
      <nimlab-surface pick .scene=${scene} .options=${{ marks, room: true }}
        @surface-pick=${({ detail }: CustomEvent<Spot>) => this.#pick(graph, detail)}></nimlab-surface>
      ${this.renderMessage(name === undefined ? idle : text.pickOther({ name }))}
      ${name === undefined ? this.#renderForm(graph) : html`<div class="row">${this.#actions(graph, name)}</div>`}
      <ul class="row" aria-label=${graph.isDirected ? text.arrows : text.edges}>${graph.links.slice(0, MOST_LISTED).map(chip)}</ul>
    </div>`;
  }
}

define("nimlab-graph-editor", GraphEditor);

import { html, LitElement, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { define } from "../../elements/base.ts";
import { embedText as text } from "../../text/embed.ts";
import type { Drawing } from "../export/drawing.ts";
import { toSvg } from "../export/svg.ts";
import { type Figure, figuresOnShow } from "./figures.ts";
import { dataAddress, FORMATS, type Format, formatsOf } from "./formats.ts";

/** The content of the Embed dialog. It offers the figures as they were when it opened. */
class EmbedSheet extends LitElement {
  #figures: Figure[] = [];
  readonly #drawings = new Map<Figure, Drawing>();
  #chosen = { kind: "", format: "html" as Format };

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) {
      this.#figures = await figuresOnShow();
      this.#chosen.kind = this.#figures[0]?.kind;
    }
    super.scheduleUpdate();
  }

  #segments<Name extends string>(
    setting: "kind" | "format",
    label: string,
    choices: Name[],
    names: Record<Name, string>,
  ): TemplateResult | typeof nothing {
    if (choices.length < 2) return nothing;
    const choose = (name: Name): void => {
      this.#chosen = { ...this.#chosen, [setting]: name };
      this.requestUpdate();
    };
    return html`<div class="segments" role="group" aria-label=${label}>${choices.map(
      (name) =>
        html`<button aria-pressed=${name === this.#chosen[setting]} @click=${() => choose(name)}>${names[name]}</button>`,
    )}</div>`;
  }

  protected override render(): TemplateResult {
    const { kind, format } = this.#chosen;
    const figure = this.#figures.find((each) => each.kind === kind);
    if (!figure) return html`<p>${text.notReady}</p>`;
    const drawing = this.#drawings.get(figure) ?? figure.draw();
    this.#drawings.set(figure, drawing);
    const kinds = this.#figures.map((each) => each.kind);
    const isLive = format === "html" || format === "frame";
    return html`${this.#segments("kind", text.figure, kinds, text.kinds)}
      <img class="preview" alt=${drawing.title} src=${dataAddress("image/svg+xml", toSvg(drawing))}>
      ${this.#segments("format", text.format, formatsOf(figure), text.formats)}
      ${keyed(`${kind} ${format}`, FORMATS[format](figure, drawing))}
      ${kind === "tree" && isLive ? html`<p class="note">${text.treeNote}</p>` : nothing}`;
  }
}

define("nimlab-embed-sheet", EmbedSheet);

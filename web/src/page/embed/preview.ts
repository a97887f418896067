import {
  css,
  html,
  LitElement,
  nothing,
  type SVGTemplateResult,
  svg,
  type TemplateResult,
} from "lit";
import { define } from "../../elements/base.ts";
import { ensureTabStop, keepOneTabStop, roveFocus } from "../../elements/roving.ts";
import { liveShapes, pictureStyles } from "../../picture/live.ts";
import type { Box } from "../../picture/model.ts";
import { embedText } from "../../text/embed.ts";
import type { Studio } from "./studio.ts";

/** The picture in the Embed dialog, whose pieces are buttons. */
class EmbedPreview extends LitElement {
  static override styles = [
    pictureStyles,
    css`
      :host { display: grid; }
      svg { grid-area: 1 / 1; width: 100%; height: 100%; min-height: 0; overflow: visible; }
      .entry { fill: none; pointer-events: all; cursor: pointer; outline: none; touch-action: manipulation; }
      .entry:focus-visible { stroke: var(--accent); stroke-width: 3; }
      @media (hover: hover) { .entry:hover { stroke: var(--accent); stroke-width: 2; } }
    `,
  ];
  static override properties = { studio: { attribute: false, hasChanged: () => true } };

  declare studio: Studio;

  protected override updated(): void {
    ensureTabStop(this.renderRoot);
  }

  #piece(name: string, { x, y, width, height }: Box): SVGTemplateResult {
    const point = (): void => this.studio.annotate((annotations) => annotations.point(name));
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      point();
    };
    return svg`<rect class="entry" role="button" tabindex="-1" aria-label=${name}
      aria-pressed=${!!this.studio.annotations?.isOn(name)} x=${x} y=${y} width=${width} height=${height} rx="4"
      @click=${point} @keydown=${onKey} />`;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.studio.figure) return nothing;
    const { still, pieces } = this.studio.figure;
    // Room round a small picture keeps it from being blown up.
    const [width, height] = [Math.max(still.width, 240), Math.max(still.height, 150)];
    const box = `${(still.width - width) / 2} ${(still.height - height) / 2} ${width} ${height}`;
    return html`<svg class="drawn" role="img" aria-label=${still.title} viewBox=${box}>${liveShapes(still.shapes)}</svg>
      ${
        pieces &&
        html`<svg role="group" aria-label=${embedText.pieces} viewBox=${box} @focusin=${keepOneTabStop}
          @keydown=${roveFocus}>${pieces.map(({ name, box }) => this.#piece(name, box))}</svg>`
      }`;
  }
}

define("nimlab-embed-preview", EmbedPreview);

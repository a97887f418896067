import { type CSSResultGroup, css, html, type PropertyDeclarations } from "lit";
import { showOf, valueWords } from "../figures/value.ts";
import { Inquiry } from "../state/inquiry.ts";
import { commonText } from "../text/common.ts";
import { define } from "./base.ts";
import { PositionElement } from "./position-element.ts";
import { statusOf } from "./search-status.ts";
import { tie } from "./store-controller.ts";

/** `<nimlab-value>`: a proved value inside running text, in that text's own type and colour. */
export class NimlabValue extends PositionElement {
  static override properties: PropertyDeclarations = { show: {} };
  static override styles: CSSResultGroup = [
    PositionElement.styles,
    css`
      :host { display: inline; }
      .scheme, .scheme .note { font: inherit; color: inherit; letter-spacing: inherit; }
      .value { display: inline-block; min-width: 1ch; text-align: center; }
      .error { display: inline; padding-block: 0; }
      .searching { margin-inline-start: 0.4em; }
      .scheme .note { font-size: 0.8em; }
      .searching button { min-height: 0; line-height: 1.2; }
    `,
  ];

  /** "grundy", the default; "outcome" for P or N; or "winner" for the player in words. */
  declare show?: string | null;

  readonly #inquiry = tie(
    this,
    new Inquiry({ onAnalysis: (analysis) => this.emit("nimlab-analysis", analysis) }),
  );

  protected override view(): unknown {
    const show = showOf(this.show);
    const found = this.#inquiry.watch(this.scene.position, { outcomeOnly: show !== "grundy" });
    const text = found && valueWords(found, show, this.words);
    if (text) return html`<span class="value" part="value">${text}</span>`;
    const label = commonText.notKnown;
    const unknown = html`<span class="value" part="value" role="img" aria-label=${label} title=${label}>?</span>`;
    return [unknown, statusOf(this.#inquiry)];
  }
}

define("nimlab-value", NimlabValue);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-value": NimlabValue;
  }
}

import { type CSSResultGroup, css, html, type PropertyDeclarations } from "lit";
import type { Analysis } from "../api/types.ts";
import { choice } from "../state/attributes.ts";
import { Inquiry } from "../state/inquiry.ts";
import { commonText } from "../text/common.ts";
import { valueText } from "../text/value.ts";
import { define } from "./base.ts";
import { PositionElement } from "./position-element.ts";
import { statusOf } from "./search-status.ts";
import { tie } from "./store-controller.ts";

const SHOWS = ["grundy", "outcome", "winner"] as const;
type Show = (typeof SHOWS)[number];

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
    const show = choice("show", this.show, SHOWS) ?? "grundy";
    const found = this.#inquiry.watch(this.scene.position, { outcomeOnly: show !== "grundy" });
    const text = found && this.#textOf(found, show);
    if (text) return html`<span class="value" part="value">${text}</span>`;
    const label = commonText.notKnown;
    const unknown = html`<span class="value" part="value" role="img" aria-label=${label} title=${label}>?</span>`;
    return [unknown, statusOf(this.#inquiry)];
  }

  #textOf({ grundy, outcome }: Analysis, show: Show): string | null {
    if (show === "grundy") return grundy === null ? null : String(grundy);
    return outcome && this.word(outcome, show === "winner" ? valueText[outcome] : outcome);
  }
}

define("nimlab-value", NimlabValue);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-value": NimlabValue;
  }
}

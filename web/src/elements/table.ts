import { html, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { boardStyles } from "../boards/styles.ts";
import { choice } from "../state/attributes.ts";
import { tableText } from "../text/table.ts";
import { define, NimlabElement } from "./base.ts";
import { Inquiry } from "./inquiry.ts";
import { ensureTabStop, keepOneTabStop, roveFocus } from "./roving.ts";
import { atlas } from "./table/atlas.ts";
import { downloadCsv } from "./table/csv.ts";
import type { Family, Sheet } from "./table/family.ts";
import { oneRow } from "./table/one-row.ts";
import { chompBars, cramRectangles } from "./table/rectangles.ts";
import { tableStyles } from "./table/styles.ts";
import { threeRows } from "./table/three-row.ts";

const FAMILIES: Record<string, Family> = {
  cram: cramRectangles,
  "cram-row": oneRow,
  chomp: chompBars,
  regions: atlas,
  "three-row": threeRows,
};

const SETTINGS = ["family", "rows", "columns", "length", "cells", "value", "label", "a"];

/** Tables and plots of families of positions, filled in as the solver proves them. */
export class NimlabTable extends NimlabElement {
  static override styles = [NimlabElement.styles, boardStyles, tableStyles];
  static override properties: PropertyDeclarations = Object.fromEntries(
    SETTINGS.map((name) => [name, {}]),
  );

  /** "cram", "cram-row", "chomp", "regions" or "three-row". */
  declare family?: string | null;
  /** For "cram" and "chomp": the numbers of rows, such as "3,5" or "1-7". */
  declare rows?: string | null;
  /** For "cram" and "chomp": the numbers of columns. */
  declare columns?: string | null;
  /** For "cram-row": the longest row. */
  declare length?: string | null;
  /** For "regions": their sizes, such as "4-6". */
  declare cells?: string | null;
  /** For "regions": show only those of this Grundy value. */
  declare value?: string | null;
  /** For "regions": show only those with this label, such as "2/3". */
  declare label?: string | null;
  /** For "three-row": the length of the top row. */
  declare a?: string | null;

  /** The setting that the reader has just changed, which the sheet follows by itself. */
  #chosen: string | undefined;
  #inquiry: Inquiry | undefined;
  #sheet: Sheet | undefined;
  #opened: { position: string; description: string; from: HTMLElement | null } | undefined;

  /** @internal Records a choice of the reader's, for the playground's links and snippets. */
  choose(name: "a" | "value" | "label", value: string): void {
    this[name] = value;
    this.#chosen = name;
    this.requestUpdate();
    this.dispatchEvent(new Event("table-update"));
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isNew = SETTINGS.some((name) => changed.has(name) && name !== this.#chosen);
    this.#chosen = undefined;
    if (this.hasUpdated && !isNew) return;
    this.#inquiry?.close();
    this.#inquiry = this.#sheet = this.#opened = undefined;
    this.recover();
  }

  protected override view(): unknown {
    const family = choice("family", this.family, Object.keys(FAMILIES)) ?? "cram";
    this.#inquiry ??= new Inquiry(this, "background");
    this.#sheet ??= FAMILIES[family]({ host: this, inquiry: this.#inquiry, open: this.#open });
    const sheet = this.#sheet;
    const opened = this.#opened;
    return html`<div class="sheet" @keydown=${roveFocus} @focusin=${keepOneTabStop}>${sheet.view()}</div>
      <div class="row footer">
        ${this.#inquiry.status()}
        <button class="quiet screen-only" @click=${() => downloadCsv(`${family}.csv`, sheet.records())}
          >${tableText.download}</button>
      </div>
      ${
        opened
          ? html`<div class="opened" part="opened" role="group" tabindex="-1" aria-label=${tableText.opened}>
              <div class="row">
                <p class="note">${opened.description}</p>
                <button class="quiet screen-only" @click=${this.#close}>${tableText.close}</button>
              </div>
              <nimlab-game position=${opened.position} .words=${this.words}></nimlab-game>
            </div>`
          : nothing
      }`;
  }

  protected override updated(): void {
    ensureTabStop(this.renderRoot);
  }

  readonly #open = async (position: string, description: string): Promise<void> => {
    const settings = { detail: { position }, bubbles: true, composed: true, cancelable: true };
    if (!this.dispatchEvent(new CustomEvent("nimlab-open", settings))) return;
    this.#opened = { position, description, from: this.shadowRoot?.activeElement as HTMLElement };
    this.requestUpdate();
    await this.updateComplete;
    await this.renderRoot.querySelector("nimlab-game")?.updateComplete;
    const panel = this.renderRoot.querySelector<HTMLElement>(".opened");
    panel?.focus({ preventScroll: true });
    panel?.scrollIntoView({ block: "nearest" });
  };

  #close(): void {
    this.#opened?.from?.focus();
    this.#opened = undefined;
    this.requestUpdate();
  }
}

define("nimlab-table", NimlabTable);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-table": NimlabTable;
  }
}

import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { pictureStyles } from "../picture/live.ts";
import { toCsv } from "../state/csv.ts";
import { Atlas } from "../state/table/atlas.ts";
import { familyOf, type Table, tableOf } from "../state/table/families.ts";
import { Grid } from "../state/table/grid.ts";
import { PatternSequence } from "../state/table/pattern.ts";
import { Sequence } from "../state/table/sequence.ts";
import { TABLE_ATTRIBUTES } from "../state/table/table.ts";
import { wordsOf } from "../state/words.ts";
import { currentWording } from "../text/language.ts";
import type { Phrase } from "../text/messages.ts";
import { tableText } from "../text/table.ts";
import { FLAG } from "./attribute-element.ts";
import { define, NimlabElement } from "./base.ts";
import { download } from "./download.ts";
import { ensureTabStop, keepOneTabStop, roveFocus } from "./roving.ts";
import { statusOf } from "./search-status.ts";
import { StoreController } from "./store-controller.ts";
import { atlasView } from "./table/atlas.ts";
import type { Frame } from "./table/entry.ts";
import { gridView, sequenceView } from "./table/lines.ts";
import { tableStyles } from "./table/styles.ts";
import { threeRowView } from "./table/three-row.ts";

/** Stands for the width of an element that is not laid out. */
const USUAL_ROOM = 900;

const states = new WeakMap<Element, Table>();

/** The table that an element shows. */
export function tableStateOf(element: Element): Table | undefined {
  return states.get(element);
}

function viewOf(table: Table, frame: Frame): TemplateResult {
  if (table instanceof Grid) return gridView(table, frame);
  if (table instanceof Sequence) return sequenceView(table, frame);
  return table instanceof Atlas ? atlasView(table, frame) : threeRowView(table, frame);
}

/** Tables and plots of families of positions, filled in as the solver proves them. */
export class NimlabTable extends NimlabElement {
  static override styles = [NimlabElement.styles, pictureStyles, tableStyles];
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(TABLE_ATTRIBUTES.map((name) => [name, {}])),
    misere: FLAG,
  };

  /** "cram", "cram-row", "chomp", "regions", "three-row", or a pattern such as "kayles {n}". */
  declare family?: string | null;
  /** For "cram" and "chomp": the numbers of rows, such as "3,5" or "1-7". */
  declare rows?: string | null;
  /** For "cram" and "chomp": the numbers of columns. */
  declare columns?: string | null;
  /** For "cram-row": the longest row. */
  declare length?: string | null;
  /** For "cram-row": the values to a line. */
  declare width?: string | null;
  /** For "regions": their sizes, such as "4-6". */
  declare cells?: string | null;
  /** For "regions": show only those of this Grundy value. */
  declare value?: string | null;
  /** For "regions": show only those with this label, such as "2/3". */
  declare label?: string | null;
  /** For "three-row": the length of the top row. */
  declare a?: string | null;
  /** For a pattern: the numbers that n stands for, such as "0-12". */
  declare n?: string | null;
  /** For a pattern: those of m. */
  declare m?: string | null;
  /** For a pattern and the families of Cram: whoever moves last loses. */
  declare misere?: boolean;

  readonly #tie = new StoreController<Table | undefined>(this, undefined);
  readonly #resizes = new ResizeObserver(() => this.#measure());
  /** The settings that the table stands for. */
  #settings: unknown[] = [];
  #room = 0;
  /** A box that leaves the page forgets how far it was scrolled. */
  #scrolled: { box: Element; top: number; left: number } | undefined;
  #opened: { position: string; description: Phrase; from: HTMLElement | null } | undefined;

  #currentSettings(): unknown[] {
    return [...TABLE_ATTRIBUTES.map((name) => this[name] ?? null), !!this.misere];
  }

  #table(): Table {
    const kept = this.#tie.store;
    const settings = this.#currentSettings();
    if (kept && settings.every((value, index) => value === this.#settings[index])) return kept;
    this.#tie.store = this.#opened = this.#scrolled = undefined;
    states.delete(this);
    const table = tableOf(this);
    [this.#tie.store, this.#settings] = [table, settings];
    states.set(this, table);
    let { choices } = table;
    table.subscribe(() => {
      const before = choices;
      choices = table.choices;
      if (Object.values(choices).join() === Object.values(before).join()) return;
      Object.assign(this, choices);
      this.#settings = this.#currentSettings();
      this.dispatchEvent(new Event("table-choice"));
    });
    table.start();
    return table;
  }

  #measure(): void {
    const room = this.clientWidth;
    if (!room || room === this.#room) return;
    this.#room = room;
    // A change of height within the observer's own turn would be reported as an error.
    requestAnimationFrame(() => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.#scrolled?.box.scrollTo(this.#scrolled.left, this.#scrolled.top);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  readonly #onScroll = {
    capture: true,
    handleEvent: ({ target }: Event): void => {
      const box = target as Element;
      if (box.isConnected) this.#scrolled = { box, top: box.scrollTop, left: box.scrollLeft };
    },
  };

  protected override view(): unknown {
    const table = this.#table();
    this.#room ||= this.clientWidth;
    const frame = {
      words: wordsOf(this.words),
      wording: `${currentWording()} ${this.words}`,
      room: this.#room || USUAL_ROOM,
      open: this.#open,
    };
    const opened = this.#opened;
    // A pattern's search is for the period in its caption, which is far from the foot.
    const status = statusOf(table.inquiry);
    const isStatusFirst = table instanceof PatternSequence;
    return html`${isStatusFirst ? status : nothing}<div class="sheet ${table instanceof Sequence ? "sequence" : ""}" @keydown=${roveFocus}
        @focusin=${keepOneTabStop} @scroll=${this.#onScroll}>${viewOf(table, frame)}</div>
      <div class="row footer">${isStatusFirst ? nothing : status}${this.#downloadButton(table)}</div>
      ${
        opened
          ? html`<div class="opened" part="opened" role="group" tabindex="-1" aria-label=${tableText.opened}>
              <div class="row">
                <p class="note">${opened.description()}</p>
                <button class="quiet screen-only" @click=${this.#close}>${tableText.close}</button>
              </div>
              <nimlab-game position=${opened.position} .words=${this.words}></nimlab-game>
            </div>`
          : nothing
      }`;
  }

  /** The button and the file's name both say when entries are still missing. */
  #downloadButton(table: Table): TemplateResult {
    const { isComplete } = table;
    const name = `${familyOf(this)}${isComplete ? "" : "-incomplete"}.csv`;
    const save = (): void => download(this.ownerDocument, name, "text/csv", toCsv(table.records()));
    return html`<button class="quiet screen-only" ?disabled=${!isComplete && !table.entries.length} @click=${save}
      >${isComplete ? tableText.download : tableText.downloadPartial}</button>`;
  }

  protected override updated(): void {
    ensureTabStop(this.renderRoot);
  }

  readonly #open = async (position: string, description: Phrase): Promise<void> => {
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

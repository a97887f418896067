import { css, html, type TemplateResult } from "lit";
import { VERBATIM } from "../../elements/attribute-element.ts";
import { define, NimlabElement } from "../../elements/base.ts";
import { type NimlabTable, tableStateOf } from "../../elements/table.ts";
import type { Table } from "../../state/table/families.ts";
import { Sequence } from "../../state/table/sequence.ts";
import { labText } from "../../text/lab.ts";
import { reportState } from "../ui/report-state.ts";
import { tabStyles, tabs } from "../ui/tabs.ts";
import { FAMILIES, type Family, readLabState, writeLabState } from "./state.ts";

/** The playground's Lab: one family of positions at a time. It reports `state-change`. */
export class LabView extends NimlabElement {
  static override styles = [
    NimlabElement.styles,
    tabStyles,
    css`
      .lead { max-width: 40em; margin: 1em 0; font: clamp(1em, 3.5vw, 1.2em) / 1.45 var(--serif); }
      nimlab-table::part(caption) { font: 0.95em / 1.45 var(--sans); }
    `,
  ];
  static override properties = { state: VERBATIM };

  /** The family on show, and the reader's choices in it. */
  declare state: string;

  /** Kept while others show, so that the reader finds each as it was left. */
  readonly #tables = new Map<Family, NimlabTable>();

  /** The table on show. */
  get table(): Table | undefined {
    return tableStateOf(this.#element(readLabState(this.state).family));
  }

  /** The element that would show the same. */
  get figure(): { kind: "table"; attributes: Record<string, string | undefined> } {
    const { family, choices } = readLabState(this.state);
    const { table } = this;
    const made = Object.entries(choices).filter(([, value]) => value);
    const width = table instanceof Sequence ? `${table.width}` : undefined;
    return { kind: "table", attributes: { family, ...Object.fromEntries(made), width } };
  }

  #element(family: Family): NimlabTable {
    const element =
      this.#tables.get(family) ??
      Object.assign(this.ownerDocument.createElement("nimlab-table"), { family });
    this.#tables.set(family, element);
    return element;
  }

  #report(family: Family, turnsPage: boolean): void {
    reportState(
      this,
      writeLabState(family, tableStateOf(this.#element(family))?.choices ?? {}),
      turnsPage,
    );
  }

  protected override view(): TemplateResult {
    const { family, choices } = readLabState(this.state);
    const names = FAMILIES.map((name): [Family, string] => [name, labText[`name-${name}`]]);
    const onChoice = { capture: true, handleEvent: () => this.#report(family, false) };
    return html`${tabs(labText.families, names, family, (chosen) => this.#report(chosen, true))}
      <p class="lead">${labText[`lead-${family}`]} ${labText.choose}</p>
      <div @table-choice=${onChoice}>${Object.assign(this.#element(family), choices)}</div>`;
  }
}

define("nimlab-lab", LabView);

import { css, html, type TemplateResult } from "lit";
import { VERBATIM } from "../../elements/attribute-element.ts";
import { define, NimlabElement } from "../../elements/base.ts";
import type { NimlabTable } from "../../elements/table.ts";
import { labText } from "../../text/lab.ts";
import { tabStyles, tabs } from "../ui/tabs.ts";
import { FAMILIES, type Family, readLabState, writeLabState } from "./state.ts";

/** Kept while other views show, so that coming back from a position finds the table as it was left. */
const tables = new Map<Family, NimlabTable>();

function tableOf(family: Family): NimlabTable {
  const table =
    tables.get(family) ?? Object.assign(document.createElement("nimlab-table"), { family });
  tables.set(family, table);
  return table;
}

/** The playground's Lab: one family of positions at a time. It reports `state-change`. */
class LabView extends NimlabElement {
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

  #report(table: NimlabTable): void {
    this.state = writeLabState(table);
    this.emit("state-change", this.state);
  }

  protected override view(): TemplateResult {
    const { family, choices } = readLabState(this.state);
    const table = Object.assign(tableOf(family), choices);
    const names = FAMILIES.map((name): [Family, string] => [name, labText[name].name]);
    const onChoice = { capture: true, handleEvent: () => this.#report(table) };
    return html`${tabs(labText.families, names, family, (chosen) => this.#report(tableOf(chosen)))}
      <p class="lead">${labText[family].lead} ${labText.choose}</p>
      <div @table-update=${onChoice}>${table}</div>`;
  }
}

define("nimlab-lab", LabView);

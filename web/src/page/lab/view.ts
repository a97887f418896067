import { css, html, nothing, type TemplateResult } from "lit";
import { VERBATIM } from "../../elements/attribute-element.ts";
import { define, NimlabElement } from "../../elements/base.ts";
import { type NimlabTable, tableStateOf } from "../../elements/table.ts";
import type { Table } from "../../state/table/families.ts";
import { Sequence } from "../../state/table/sequence.ts";
import { labText } from "../../text/lab.ts";
import { reportState } from "../ui/report-state.ts";
import { tabStyles, tabs } from "../ui/tabs.ts";
import { PATTERNS, patternFields } from "./pattern-fields.ts";
import { FAMILIES, type Family, readLabState, writeLabState } from "./state.ts";

/** The attributes of the table that a state stands for. */
function attributesOf(state: string): Record<string, string> {
  const { family, choices } = readLabState(state);
  // The longest misère board that the book holds has 16 columns.
  if (choices.rule) return { family, misere: "true", columns: "1-16" };
  if (family === "cram") return { family };
  if (family !== "pattern") return { family, ...choices };
  return { family: choices.pattern || PATTERNS[0], n: choices.n, m: choices.m };
}

/** The playground's Lab: one family of positions at a time. It reports `state-change`. */
export class LabView extends NimlabElement {
  static override styles = [
    NimlabElement.styles,
    tabStyles,
    css`
      .lead { max-width: 40em; margin: 1em 0; font: clamp(1em, 3.5vw, 1.2em) / 1.45 var(--serif); }
      .tabs + .tabs { margin-top: 1em; font-size: 0.9em; }
      .fields { align-items: end; }
      .fields label { display: grid; gap: 0.2em; }
      .fields input { width: 7.5em; font-size: max(16px, 1em); }
      .fields .pattern { flex: 1 1 20em; }
      .fields .pattern input { width: auto; }
      .examples { gap: 0; margin: 0.4em -0.7em 1em; }
      .examples button { color: var(--accent); }
      nimlab-table::part(caption) { font: 0.95em / 1.45 var(--sans); }
    `,
  ];
  static override properties = { state: VERBATIM };

  /** The family on show, and the reader's choices in it. */
  declare state: string;

  /** Kept while others show, so that the reader finds each as it was left. */
  readonly #tables = new Map<string, NimlabTable>();
  /** What was last typed for a pattern. */
  #typed: Record<string, string> = {};
  /** The rule last chosen for Cram boards: "misere", or none for normal play. */
  #rule = "";

  /** The table on show. */
  get table(): Table | undefined {
    return tableStateOf(this.#element(readLabState(this.state).family));
  }

  /** The element that would show the same. */
  get figure(): { kind: "table"; attributes: Record<string, string | undefined> } {
    const { table } = this;
    const made = Object.entries(attributesOf(this.state)).filter(([, value]) => value);
    const width = table instanceof Sequence ? `${table.width}` : undefined;
    return { kind: "table", attributes: { ...Object.fromEntries(made), width } };
  }

  #element(family: Family): NimlabTable {
    const key = family === "cram" ? family + this.#rule : family;
    const element =
      this.#tables.get(key) ??
      Object.assign(this.ownerDocument.createElement("nimlab-table"), { family });
    this.#tables.set(key, element);
    return element;
  }

  #report(family: Family, turnsPage: boolean): void {
    const own: Partial<Record<Family, Record<string, string>>> = {
      pattern: this.#typed,
      cram: { rule: this.#rule },
    };
    const choices = own[family] ?? tableStateOf(this.#element(family))?.choices ?? {};
    reportState(this, writeLabState(family, choices), turnsPage);
  }

  protected override view(): TemplateResult {
    const { family, choices } = readLabState(this.state);
    const names = FAMILIES.map((name): [Family, string] => [name, labText[`name-${name}`]]);
    const onChoice = { capture: true, handleEvent: () => this.#report(family, false) };
    if (family === "pattern") this.#typed = choices;
    if (family === "cram") this.#rule = choices.rule;
    const rules: [string, string][] = [
      ["", labText.normal],
      ["misere", labText.misere],
    ];
    const chooseRule = (rule: string): void => {
      this.#rule = rule;
      this.#report(family, true);
    };
    const type = (typed: Record<string, string>): void => {
      this.#typed = typed;
      this.#report(family, true);
    };
    return html`${tabs(labText.families, names, family, (chosen) => this.#report(chosen, true))}
      ${family === "cram" ? tabs(labText.rule, rules, choices.rule, chooseRule) : nothing}
      <p class="lead">${labText[`lead-${choices.rule ? "misere" : family}`]} ${labText.choose}</p>
      ${family === "pattern" ? patternFields(choices, type) : nothing}
      <div @table-choice=${onChoice}>${Object.assign(this.#element(family), attributesOf(this.state))}</div>`;
  }
}

define("nimlab-lab", LabView);

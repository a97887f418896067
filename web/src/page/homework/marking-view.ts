import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { download, fileName } from "../../elements/download.ts";
import { keepOneTabStop, roveFocus } from "../../elements/roving.ts";
import { toCsv } from "../../state/csv.ts";
import { Store } from "../../state/store.ts";
import { homeworkText as text } from "../../text/homework.ts";
import { practiceText } from "../../text/lab.ts";
import { currentLanguage } from "../../text/language.ts";
import { tabs } from "../ui/tabs.ts";
import { Marking, type Row } from "./marking.ts";
import { chosenFiles, Opener } from "./opener.ts";
import type { Plan } from "./plan.ts";
import { replay } from "./replay.ts";
import { plansInFile } from "./sources.ts";

const SIGNS = { right: "\u2713", wrong: "\u2715", blank: "\u2013", unknown: "?" };

function standingOf({ correct, tries }: Row["cells"][0]): keyof typeof SIGNS {
  if (correct === null) return "unknown";
  return correct ? "right" : tries.length ? "wrong" : "blank";
}

function describeCell({ student, file, cells }: Row, index: number): string {
  return text[standingOf(cells[index])]({ student: student || file, number: index + 1 });
}

function effortOf({ tries, hints }: Row["cells"][0]): string {
  return text.effort({ tries: tries.length, hints });
}

/** The page on which a teacher marks a class. */
export class MarkingView extends Store {
  readonly #marking = this.own(new Marking());
  readonly #opener = this.own(new Opener((plan) => this.#marking.open(plan)));
  #shown:
    | {
        row: Row;
        index: number;
        tryIndex: number;
        from: HTMLElement;
        reveal(panel?: Element): void;
      }
    | undefined;

  /** A web page among the files is the sheet. */
  #add(files: File[]): void {
    const page = files.find(({ name }) => /\.x?html?$/i.test(name));
    const isSheet = page && !this.#marking.plan;
    if (isSheet) void this.#opener.open(() => plansInFile(page));
    this.#marking.add(files.filter((file) => !isSheet || file !== page));
  }

  #sheetStep(own: Plan): TemplateResult {
    const marking = this.#marking;
    const { plan, columns } = marking;
    if (plan) {
      return html`<p class="row">${text.opened({ name: plan.name, count: columns.length })}
        <button class="quiet screen-only" @click=${() => marking.open(undefined)}>${text.otherSheet}</button></p>`;
    }
    return html`${own.questions.length ? html`<p><button class="primary" @click=${() => marking.open(own)}>${text.ownSheet({ name: own.name })}</button></p>` : nothing}
      ${this.#opener.view()}`;
  }

  #status(): TemplateResult | string {
    const { plan, files, done, isBusy, rows } = this.#marking;
    if (!files.length) return "";
    if (!plan) return text.waiting({ count: files.length });
    if (!isBusy) return text.marked({ count: rows.length });
    const label = text.progress({ number: Math.min(done + 1, files.length), total: files.length });
    return html`<progress aria-label=${label} value=${done} max=${files.length}></progress> <span aria-hidden="true">${label}</span>`;
  }

  #row(row: Row): TemplateResult {
    const mark = (cell: Row["cells"][0], index: number): TemplateResult => {
      const { tries, hints } = cell;
      const open = ({ currentTarget }: Event): void => {
        const reveal = (panel?: Element): void =>
          queueMicrotask(() => (panel as HTMLElement | undefined)?.focus());
        this.#shown = {
          row,
          index,
          tryIndex: tries.length - 1,
          from: currentTarget as HTMLElement,
          reveal,
        };
        this.notify();
      };
      const label = `${describeCell(row, index)}. ${effortOf(cell)}`;
      return html`<td class="mark"><button class="entry ${standingOf(cell)}" tabindex="-1" aria-label=${label} title=${label} @click=${open}
        >${SIGNS[standingOf(cell)]}${tries.length > 1 || hints ? html`<small>${tries.length}${hints ? `+${hints}` : ""}</small>` : nothing}</button></td>`;
    };
    return html`<tr><th scope="row" title=${row.file}>${row.student || row.file}</th><td><b>${row.score}</b></td>${row.cells.map(mark)}</tr>`;
  }

  #table(): TemplateResult {
    const { rows, columns } = this.#marking;
    return html`<div class="scroller" @keydown=${roveFocus} @focusin=${keepOneTabStop}><table>
        <thead><tr><th scope="col">${text.student}</th><th scope="col">${text.score}</th>${columns.map(
          ({ setting, attributes }, index) =>
            html`<th scope="col">${attributes.id || index + 1}<small>${practiceText[`kind-${setting.kind}`]}</small></th>`,
        )}</tr></thead>
        <tbody>${repeat(
          rows,
          (row) => row,
          (row) => guard([row, currentLanguage()], () => this.#row(row)),
        )}</tbody>
        <tfoot><tr><th scope="row">${text.solvedBy}</th><td></td>${columns.map(
          (_, index) => html`<td>${rows.filter(({ cells }) => cells[index].correct).length}</td>`,
        )}</tr></tfoot>
      </table></div>
      <p class="note">${text.legend}</p>`;
  }

  #replay(): TemplateResult | typeof nothing {
    const shown = this.#shown;
    if (!shown || !this.#marking.rows.includes(shown.row)) return nothing;
    const { row, index, tryIndex } = shown;
    const cell = row.cells[index];
    const close = (): void => {
      this.#shown = undefined;
      shown.from.focus();
      this.notify();
    };
    const turn = (to: number): void => {
      shown.tryIndex = to;
      this.notify();
    };
    const tries = cell.tries.map((_, at): [number, string] => [
      at,
      text.tryNumber({ number: at + 1 }),
    ]);
    return html`<section class="stack narrow replay" tabindex="-1" aria-labelledby="replayed" ${ref(shown.reveal)}>
      <div class="row"><b id="replayed">${describeCell(row, index)}</b> <span class="note">${effortOf(cell)}</span>
        <button class="quiet end screen-only" @click=${close}>${text.close}</button></div>
      ${tries.length > 1 ? tabs(text.tries, tries, tryIndex, turn) : nothing}
      ${guard([cell, tryIndex, currentLanguage()], () => replay(this.#marking.columns[index], cell, tryIndex))}
    </section>`;
  }

  view(own: Plan): TemplateResult {
    const marking = this.#marking;
    const { plan, rows, notes, files, isBusy } = marking;
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") this.#add([...event.dataTransfer.files]);
    };
    const save = (): void =>
      download(document, `${fileName(plan?.name ?? "")}.csv`, "text/csv", toCsv(marking.records()));
    return html`<div class="stack" @dragover=${drop} @drop=${drop}>
      <div class="stack narrow">
        <h2 class="screen-only">${text.stepSheet}</h2>${this.#sheetStep(own)}
        <h2 class="screen-only">${text.stepFiles}</h2>
        <label class="field drop screen-only">${text.drop}
          <input type="file" multiple aria-label=${text.files} @change=${(event: Event) => this.#add(chosenFiles(event))}></label>
      </div>
      <div class="row"><p role="status">${this.#status()}</p>
        ${files.length ? html`<button class="quiet end screen-only" @click=${() => marking.forget()}>${text.forget}</button>` : nothing}
        ${rows.length ? html`<button class="primary screen-only" ?disabled=${isBusy} @click=${save}>${text.downloadCsv}</button>` : nothing}
      </div>
      ${
        notes.length
          ? html`<section class="notes" tabindex="0" aria-label=${text.notes}><ul>${notes.map(
              ({ file, why }) => html`<li><b>${file}</b>: ${why()}</li>`,
            )}</ul></section>`
          : nothing
      }
      ${rows.length ? this.#table() : nothing}${this.#replay()}
    </div>`;
  }
}

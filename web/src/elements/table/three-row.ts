import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { DIFFERENCE, threeRowPlot } from "../../figures/table-parts.ts";
import type { Point } from "../../picture/model.ts";
import { LARGEST_A, PAGE, type ThreeRows } from "../../state/table/three-row.ts";
import { tableText } from "../../text/table.ts";
import type { Frame } from "./entry.ts";
import { plotView } from "./plot.ts";

function results(table: ThreeRows, { room, wording, open }: Frame): TemplateResult {
  const { dots, listed } = table;
  const choose = (dot: Point): void => {
    const [position, words] = [table.position(dot), table.describe(dot)];
    open(position, () => words);
  };
  const plot = (isCloseUp: boolean): unknown =>
    guard([dots, room, wording], () => {
      const shown = isCloseUp ? table.closeUp : dots;
      const label = tableText.plot({ from: shown[0].x, to: shown[shown.length - 1].x });
      return plotView(threeRowPlot(table, Math.max(240, room), isCloseUp), label, choose);
    });
  const turn = (label: string, page: Parameters<ThreeRows["turnTo"]>[0]): TemplateResult =>
    html`<button class="quiet" @click=${() => table.turnTo(page)}>${label}</button>`;
  const item = (dot: Point): TemplateResult =>
    html`<li><button class="entry ${dot.x < table.repeatsFrom ? "" : "repeating"}" part="cell" tabindex="-1"
      title=${table.describe(dot)} @click=${() => choose(dot)}
      >${table.triple(dot)} <small>${DIFFERENCE} = ${dot.y}</small></button></li>`;
  const letters = Math.max(...listed.map((dot) => table.triple(dot).length));
  return html`${plot(false)}
    ${table.closeUp.length ? html`<p class="note">${tableText.closeUp}</p>${plot(true)}` : nothing}
    <p class="note" id="caption">${tableText.threeRowCaption}</p>
    <ul class="triples ${letters > 15 ? "long" : ""}" part="table" aria-labelledby="caption">${listed.map(item)}</ul>
    ${
      dots.length > PAGE
        ? html`<div class="row screen-only">
            ${turn(tableText.firstPage, "first")}${turn(tableText.previousPage, "previous")}
            ${turn(tableText.nextPage, "next")}
            ${turn(table.cycle.length ? tableText.cyclePage : tableText.lastPage, "end")}</div>`
        : nothing
    }`;
}

export function threeRowView(table: ThreeRows, frame: Frame): TemplateResult {
  // No form: a sandboxed frame may forbid submitting one.
  const submit = ({ target }: Event): void => {
    const field = (target as Element).closest("div")?.querySelector("input");
    if (field?.reportValidity()) table.setTopRow(field.valueAsNumber);
  };
  return html`<div class="row screen-only">
      <label class="row note">${tableText.topRow}
        <input type="number" required min="0" max=${LARGEST_A} .value=${`${table.a}`}
          @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}></label>
      <button @click=${submit}>${tableText.show}</button>
    </div>
    <p class="caption" part="caption" role="status">${table.caption()}</p>
    ${table.dots.length ? results(table, frame) : nothing}`;
}

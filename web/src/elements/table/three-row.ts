import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { DIFFERENCE, threeRowPlot } from "../../figures/table-parts.ts";
import { liveShapes } from "../../picture/live.ts";
import type { Point } from "../../picture/model.ts";
import { LARGEST_A, PAGE, type ThreeRows } from "../../state/table/three-row.ts";
import { tableText } from "../../text/table.ts";
import type { Frame } from "./entry.ts";

/** Each dot has a target of its own, so no coordinates are read: browsers differ on them under CSS zoom. */
function plotView(
  table: ThreeRows,
  room: number,
  isCloseUp: boolean,
  choose: (dot: Point) => void,
): TemplateResult {
  const { width, height, shapes, targets } = threeRowPlot(table, Math.max(240, room), isCloseUp);
  const dots = isCloseUp ? table.closeUp : table.dots;
  return html`<div class="plot" part="plot"><svg class="drawn picture" role="img" width=${width} height=${height}
    viewBox="0 0 ${width} ${height}" aria-label=${tableText.plot({ from: dots[0].x, to: dots[dots.length - 1].x })}
    >${liveShapes(shapes)}${targets.map(
      ({ dot, centre, area }) => svg`<g class="target" @click=${() => choose(dot)}>
        <rect x=${area.x} y=${area.y} width=${area.width} height=${area.height} />
        <circle cx=${centre.x} cy=${centre.y} r="7" /></g>`,
    )}</svg></div>`;
}

function results(table: ThreeRows, { room, wording, open }: Frame): TemplateResult {
  const { dots, listed } = table;
  const choose = (dot: Point): void => {
    const [position, words] = [table.position(dot), table.describe(dot)];
    open(position, () => words);
  };
  const plot = (isCloseUp: boolean): unknown =>
    guard([dots, room, wording], () => plotView(table, room, isCloseUp, choose));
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

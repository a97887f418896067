/** The fields that make boards playable where pointing is not enough. */

import { html, nothing, type TemplateResult } from "lit";
import { MOST_LINES } from "../../boards/grid.ts";
import type { Viewport } from "../../boards/layout.ts";
import { moveAt, type Part, type Scene, type Spot, sceneOf } from "../../boards/scene.ts";
import { boardText } from "../../text/board.ts";

/** How many rows and columns a part has that a viewport could slide over. */
export function extent(part: Part): { row: number; column: number } {
  switch (part.game) {
    case "nim":
      return { row: part.heaps.length, column: 0 };
    case "chomp":
      return { row: part.start.length, column: part.start[0] };
    case "cram":
      return { row: part.rows, column: part.columns };
    case "poset":
      return { row: 0, column: 0 };
  }
}

export function isOversized(part: Part): boolean {
  const { row, column } = extent(part);
  return Math.max(row, column) > MOST_LINES;
}

/** A slider for each direction in which the part does not fit. */
export function sliders(
  part: Part,
  viewport: Viewport,
  slide: (to: Viewport) => void,
): TemplateResult[] {
  const lines = extent(part);
  return (["row", "column"] as const)
    .filter((axis) => lines[axis] > MOST_LINES)
    .map(
      (axis) => html`<label class="row note screen-only">
        ${axis === "row" ? boardText.firstRow : boardText.firstColumn}
        <input type="range" max=${lines[axis] - viewport.size} .value=${String(viewport[axis])}
          @input=${(event: Event) =>
            slide({ ...viewport, [axis]: (event.target as HTMLInputElement).valueAsNumber })}>
      </label>`,
    );
}

function onSubmit(read: (field: HTMLInputElement) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const field = (event.currentTarget as Element).parentElement?.querySelector("input");
    if (field?.reportValidity()) read(field);
  };
}

/** A field and its button. It is no real form, since a sandboxed frame would not submit one. */
function entry(
  classes: string,
  field: TemplateResult,
  button: string,
  read: (field: HTMLInputElement) => void,
): TemplateResult {
  const submit = onSubmit(read);
  return html`<div class="entry row screen-only ${classes}">
    <label class="row note" @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}
      >${field}</label>
    <button @click=${submit}>${button}</button>
  </div>`;
}

export function amountEntry(
  scene: Scene,
  heap: Spot | undefined,
  play: (move: string) => void,
): TemplateResult | typeof nothing {
  const part = heap && scene.parts[heap.part];
  if (!heap || part?.game !== "nim") return nothing;
  const size = part.heaps[heap.row];
  const field = html`${boardText.amount(heap.row + 1)}
    <input id="amount" type="number" required min="1" max=${size}>`;
  return entry("", field, boardText.takeButton, (input) => {
    const move = moveAt(scene.position, { ...heap, column: size - input.valueAsNumber });
    input.value = "";
    if (move !== undefined) play(move);
  });
}

/** Out of sight until it has focus, unless the board is too large to see whole. */
export function moveEntry(scene: Scene, play: (move: string) => void): TemplateResult {
  const field = html`${boardText.typedMove}
    <input required autocapitalize="off" spellcheck="false"
      @input=${(event: Event) => (event.target as HTMLInputElement).setCustomValidity("")}>`;
  const classes = scene.parts.some(isOversized) ? "" : "sr";
  return entry(classes, field, boardText.playButton, (input) => {
    try {
      play(sceneOf(scene.position, [input.value]).moves[0]);
      input.value = "";
    } catch (error) {
      input.setCustomValidity((error as Error).message);
      input.reportValidity();
    }
  });
}

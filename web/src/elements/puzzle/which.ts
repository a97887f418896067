import { html, nothing, type TemplateResult } from "lit";
import type { BoardOptions } from "../../boards/layout.ts";
import { boardSvg } from "../../boards/live.ts";
import type { Scene } from "../../boards/scene.ts";
import type { Which } from "../../state/exercise/which.ts";
import type { Words } from "../../state/words.ts";
import { puzzleText } from "../../text/puzzle.ts";

export function candidates(round: Which, style: BoardOptions, words: Words): TemplateResult {
  const card = (scene: Scene, index: number): TemplateResult => {
    const shown = round.shown[index];
    const isMeant = round.feedback?.places?.[0] === index;
    const pointed = isMeant && { marks: round.marks, coordinates: style.coordinates ?? true };
    const options = { ...style, look: style.look ?? "cells", ...pointed };
    const tick = (event: Event): void =>
      round.tick(index, (event.target as HTMLInputElement).checked);
    return html`<label class="candidate ${round.ticks[index] ? "ticked" : ""} ${isMeant ? "meant" : ""}">
      <span class="row">
        <input type="checkbox" .checked=${round.ticks[index]} ?disabled=${!round.isOpen} @change=${tick}>
        ${index + 1} ${shown ? html`<span class="badge ${shown}">${words[shown]}</span>` : nothing}
      </span>
      ${boardSvg(scene, options, scene.position)}
      ${scene.misere ? html`<span class="note">${puzzleText.misere}</span>` : nothing}
    </label>`;
  };
  const { scenes } = round.task;
  return html`<div class="candidates ${scenes.length === 6 ? "six" : ""}">${scenes.map(card)}</div>`;
}

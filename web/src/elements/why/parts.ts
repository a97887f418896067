/** What the explanations under a board are built from. */

import { html, type TemplateResult } from "lit";
import type { BoardOptions } from "../../boards/layout.ts";
import { boardSvg } from "../../boards/live.ts";
import type { Scene } from "../../boards/scene.ts";

/** A small board over its caption. An author's paint and labels belong to the large one. */
export function smallBoard(scene: Scene, options: BoardOptions, caption: string): TemplateResult {
  const plain = { ...options, paint: [], labels: [] };
  return html`<figure>${boardSvg(scene, plain, caption)}
    <figcaption class="note" aria-hidden="true">${caption}</figcaption></figure>`;
}

/** A button that shows something while it is pointed at, tapped or focused. */
export function pointable(content: unknown, show: (on: boolean) => void): TemplateResult {
  const [on, off] = [(): void => show(true), (): void => show(false)];
  return html`<button @pointerenter=${on} @click=${on} @focus=${on} @pointerleave=${off} @blur=${off}>${content}</button>`;
}

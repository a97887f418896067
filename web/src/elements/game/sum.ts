import { html, nothing, type TemplateResult } from "lit";
import { footprints, type Scene } from "../../boards/scene.ts";
import { rules } from "../../engine/index.ts";
import { gameText } from "../../text/game.ts";
import type { NimlabElement } from "../base.ts";
import { LiveAnalysis } from "../live-analysis.ts";

/** Beyond this many parts, the line that adds them up could not be read. */
const MOST_PARTS = 24;

/** The nimber of each part of a sum, and how they add. */
export class SumValues {
  readonly #host: NimlabElement;
  readonly #parts: LiveAnalysis[] = [];
  #values: (number | null)[] = [];

  constructor(host: NimlabElement) {
    this.#host = host;
  }

  watch({ parts, misere }: Scene, wanted: boolean, budgetMs: number | undefined): void {
    const count =
      wanted && !misere && parts.length > 1 && parts.length <= MOST_PARTS ? parts.length : 0;
    while (this.#parts.length < count) this.#parts.push(new LiveAnalysis(this.#host));
    this.#parts.forEach((live, index) => {
      live.watch(index < count ? parts[index].position : null, { silent: true, budgetMs });
    });
    this.#values = this.#parts.slice(0, count).map(({ result }) => result?.grundy ?? null);
  }

  captions(): TemplateResult[] {
    return this.#values.map(
      (value) =>
        html`<p class="note">${gameText.partValue} <span class="badge">${value ?? "?"}</span></p>`,
    );
  }

  /** The XOR of the parts, and a move that brings it back to 0. */
  explain(scene: Scene, total: number | null, winning?: string): TemplateResult | typeof nothing {
    if (scene.parts.length < 2) return nothing;
    if (scene.misere) return html`<p class="sum note">${gameText.misereSum}</p>`;
    if (!this.#values.length) return nothing;
    let advice = total === 0 && !scene.winner ? gameText.balanced : "";
    if (winning !== undefined && total) {
      const [[{ part }]] = footprints(scene.position, [winning]);
      const value = this.#values[part];
      if (value !== null)
        advice = gameText.restore(winning, part + 1, value, rules.nimSum(value, total));
    }
    return html`<p class="sum note">
      <b>${this.#values.map((value) => value ?? "?").join(" \u2295 ")} = ${total ?? "?"}</b> ${advice}</p>`;
  }
}

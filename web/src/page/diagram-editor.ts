import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { NimlabElement } from "../elements/base.ts";
import type { Refusal } from "./state/diagram.ts";

const styles = css`
  .editor { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; max-width: 40em; margin: auto; }
  nimlab-surface { --nimlab-zoom: 1.3; --nimlab-board-height: 45vh; }
  @media (min-width: 1800px) { nimlab-surface { --nimlab-zoom: 2.4; } }
  .row { justify-content: center; }
  .message { min-height: 2.5em; margin: 0; text-align: center; }
  .message.error { text-align: start; }
  input { width: 6em; }
  select { max-width: 8em; }
  ul { max-height: 9em; margin: 0; padding: 4px; overflow-y: auto; list-style: none; }
  li button { min-height: 2.1em; border-radius: 2em; background: var(--panel); border-color: transparent; }
  li .icon { width: 1em; rotate: 45deg; color: var(--muted); }
`;

/** An editor in which one picks a named point, and then another. It reports `position-change`. */
export abstract class DiagramEditor extends NimlabElement {
  static override styles = [NimlabElement.styles, styles];
  static override properties = { position: {} };

  /** One game, in normal play. */
  declare position: string;

  /** The name of the point that was picked first. */
  protected selected: string | undefined;
  /** Why the last edit was not made. */
  protected refusal: Refusal | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("position")) this.selected = this.refusal = undefined;
  }

  protected select(name: string | undefined): void {
    [this.selected, this.refusal] = [name, undefined];
    this.requestUpdate();
  }

  protected edit(result: string | Refusal): void {
    this.select(undefined);
    if (typeof result === "string") this.emit("position-change", result);
    else this.refusal = result;
  }

  /** The refusal, or else what to do next. */
  protected renderMessage(prompt: string, button: unknown = nothing): TemplateResult {
    return html`<p class="message ${this.refusal ? "error" : "note"}" role="status">
      ${this.refusal?.reason() ?? prompt} ${button}</p>`;
  }
}

import type { PropertyDeclarations } from "lit";
import type { Scene } from "../boards/scene.ts";
import { pictureStyles } from "../picture/live.ts";
import type { GameState } from "../state/game.ts";
import { NimlabElement } from "./base.ts";
import { panelStyles } from "./panel-styles.ts";

/** An explanation of a game. These elements are private to `<nimlab-game>` and the playground. */
export abstract class Panel extends NimlabElement {
  static override styles = [NimlabElement.styles, pictureStyles, panelStyles];
  static override properties: PropertyDeclarations = {
    scene: { attribute: false },
  };

  declare game: GameState;
  declare scene: Scene;

  #unsubscribe: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = this.game.subscribe(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }
}

/** For boards and games: a poset's landmarks highlighted, and a game beside its poset. */

import { html, nothing, type TemplateResult } from "lit";
import type { Mark } from "../boards/layout.ts";
import { boardSvg } from "../boards/live.ts";
import { choice } from "../state/attributes.ts";
import { OrderState, SPOTLIGHTS, type Spotlight } from "../state/game-order.ts";
import { orderText } from "../text/order.ts";
import type { PositionElement } from "./position-element.ts";

type Host = PositionElement & { spotlight?: string | null; beside?: string | null };

/** Draws an `OrderState`, and gives it the attributes `spotlight` and `beside` as they change. */
export class PosetTools {
  readonly #host: Host;
  readonly #order: OrderState;
  #authored = { spotlight: "none" as Spotlight, beside: false };

  constructor(host: Host, order: OrderState = new OrderState()) {
    this.#host = host;
    this.#order = order;
  }

  /** Throws if the author asks for what this position cannot show. */
  #current(): OrderState {
    const [host, order] = [this.#host, this.#order];
    const spotlight = choice("spotlight", host.spotlight, SPOTLIGHTS) ?? "none";
    const beside = choice("beside", host.beside, ["poset", "none"]) === "poset";
    order.follow(host.scene);
    order.check(spotlight, beside);
    if (spotlight !== this.#authored.spotlight || beside !== this.#authored.beside) {
      this.#authored = { spotlight, beside };
      order.choose(this.#authored);
    }
    return order;
  }

  /** What to draw on the element's own board. */
  marks(): Mark[] {
    const { poset, marks, pointed } = this.#current();
    if (!poset) return marks;
    return pointed ? [{ move: pointed.name, tone: "preview" }] : [];
  }

  /** `board`, with its poset and captions. Given `game`, moves can be made on the poset too. */
  around(board: unknown, game?: { disabled: boolean; play(move: string): void }): TemplateResult {
    const order = this.#current();
    const { poset, marks, pointed } = order;
    const caption = order.caption();
    let diagram: unknown = nothing;
    if (poset && game) {
      const preview: Mark[] = pointed ? [{ move: pointed.element, tone: "preview" }] : [];
      const play = ({ detail }: CustomEvent<string>): void => {
        const link = poset.links.find(({ element }) => element === detail);
        if (link) game.play(link.name);
      };
      diagram = html`<nimlab-surface exportparts="board" .scene=${poset.scene}
        .options=${{ marks: [...marks, ...preview] }} ?disabled=${game.disabled || !!this.#host.scene.winner}
        @surface-move=${play} @surface-point=${({ detail }: CustomEvent) => order.point(detail, "element")}
      ></nimlab-surface>`;
    } else if (poset) diagram = boardSvg(poset.scene, { marks }, poset.scene.position);
    return html`<div class=${poset ? "twins" : ""}>${board}${diagram}</div>
      ${caption ? html`<p class="order note" part="caption" aria-live="polite">${caption}</p>` : nothing}`;
  }

  /** The reader's controls, where they apply. */
  controls(): unknown {
    const order = this.#current();
    const { poset, landmarks } = order.study;
    if (!landmarks) return nothing;
    const toggle = ({ target }: Event): void =>
      order.choose({ beside: (target as HTMLInputElement).checked });
    const choose = ({ target }: Event): void =>
      order.choose({ spotlight: (target as HTMLSelectElement).value as Spotlight });
    const hasPairs = order.spotlight === "incomparable" && landmarks.incomparable.length > 1;
    const menu = html`<span class="row"><label for="highlight">${orderText.highlight}</label>
      <select id="highlight" @change=${choose}>${SPOTLIGHTS.map(
        (name) =>
          html`<option value=${name} .selected=${name === order.spotlight}>${orderText[name]}</option>`,
      )}</select></span>
      ${hasPairs ? html`<button @click=${() => order.nextPair()}>${orderText.nextPair}</button>` : nothing}`;
    return html`<div class="order row note screen-only">
      ${poset ? html`<label class="row"><input type="checkbox" .checked=${order.beside} @change=${toggle}>${orderText.beside}</label>` : nothing}
      ${order.showsPoset ? menu : nothing}</div>`;
  }
}

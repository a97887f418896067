/** For boards and games: a poset's landmarks highlighted, and Nim or Chomp beside its poset. */

import { css, html, nothing, type TemplateResult } from "lit";
import type { Mark } from "../boards/layout.ts";
import { boardSvg } from "../boards/picture.ts";
import { type PartOf, type Scene, sceneOf } from "../boards/scene.ts";
import { rules } from "../engine/index.ts";
import type { Landmarks, Link } from "../generated/bindings.js";
import { choice } from "../state/attributes.ts";
import { orderText } from "../text/order.ts";
import type { PositionElement } from "./position-element.ts";

type Highlight = keyof typeof orderText.choices;
const HIGHLIGHTS = Object.keys(orderText.choices) as Highlight[];

export const posetToolStyles = css`
  .twins { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.5em 2em; }
  .twins > nimlab-surface { flex: 1 1 11em; min-width: 0; }
  .twins > .picture { margin: 0; }
  .order { justify-content: center; column-gap: 1.2em; text-align: center; }
  p.order { text-wrap: balance; width: 0; min-width: max(100%, 14em); }
  .order :is(button, select) { min-height: 2.1em; font-size: 1em; }
`;

type Host = PositionElement & { spotlight?: string | null; beside?: string | null };

interface Study {
  scene: Scene;
  /** For a small Nim or Chomp position: its poset, and the moves that correspond. */
  twin?: { scene: Scene; links: Link[] };
  landmarks?: Landmarks;
}

function study(scene: Scene): Study {
  const found = rules.posetTwin(scene.start, scene.moves);
  const twin = found && { scene: sceneOf(found.start, found.played), links: found.links };
  return { scene, twin, landmarks: rules.landmarksOf((twin?.scene ?? scene).position) };
}

/** Reads the attributes `spotlight` and `beside`, which a game's reader may overrule. */
export class PosetTools {
  readonly #host: Host;
  #study: Study | undefined;
  /** The attributes that the two settings were last taken from. */
  #readFrom = "";
  #highlight: Highlight = "none";
  #beside = false;
  #pair = 0;
  /** The move pointed at, in either picture. */
  #pointed: Link | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Throws if the author asks for what this position cannot show. */
  #current(): Study {
    const host = this.#host;
    if (this.#study?.scene !== host.scene) {
      [this.#study, this.#pair, this.#pointed] = [study(host.scene), 0, undefined];
    }
    const highlight = choice("spotlight", host.spotlight, HIGHLIGHTS) ?? "none";
    const beside = choice("beside", host.beside, ["poset", "none"]) === "poset";
    const { twin, landmarks } = this.#study;
    if (beside && !twin) throw new Error(orderText.noTwin);
    if (highlight !== "none" && (twin ? !beside : !landmarks)) throw new Error(orderText.noPoset);
    if (this.#readFrom !== highlight + beside) {
      [this.#readFrom, this.#highlight, this.#beside] = [highlight + beside, highlight, beside];
    }
    return this.#study;
  }

  /** The highlighted elements, if a poset is showing, and the sentence that explains them. */
  #highlighted(): { marks: Mark[]; caption: string } {
    const { scene, twin, landmarks } = this.#current();
    const highlight = this.#highlight;
    if (!landmarks || highlight === "none" || (twin && !this.#beside))
      return { marks: [], caption: "" };
    const pairs = landmarks.incomparable;
    const pair = this.#pair % pairs.length;
    const elements = highlight === "incomparable" ? (pairs[pair] ?? []) : landmarks[highlight];
    const poset = (twin?.scene ?? scene).parts[0] as PartOf<"poset">;
    const names = elements.map((index) => poset.elements[index].name);
    return {
      marks: [{ spots: elements.map((column) => ({ part: 0, row: 0, column })), tone: "focus" }],
      caption: orderText[highlight](names, pair + 1, pairs.length),
    };
  }

  /** What to draw on the element's own board. */
  marks(): Mark[] {
    if (!this.#current().twin) return this.#highlighted().marks;
    return this.#pointed ? [{ move: this.#pointed.name, tone: "preview" }] : [];
  }

  /** Shows on the poset the move that is being previewed on the board. */
  point(move: string | null, side: keyof Link = "name"): void {
    if (!this.#beside) return;
    this.#pointed = this.#study?.twin?.links.find((link) => link[side] === move);
    this.#host.requestUpdate();
  }

  /** `board`, with its poset and captions. Given `game`, moves can be made on the poset too. */
  around(board: unknown, game?: { disabled: boolean; play(move: string): void }): TemplateResult {
    const { scene, twin } = this.#current();
    const { marks, caption } = this.#highlighted();
    let poset: unknown = nothing;
    let likeness = "";
    if (twin && this.#beside) {
      likeness = scene.parts[0].game === "nim" ? orderText.nim : orderText.chomp;
      const pointed: Mark[] = this.#pointed
        ? [{ move: this.#pointed.element, tone: "preview" }]
        : [];
      const play = ({ detail }: CustomEvent<string>): void => {
        const link = twin.links.find(({ element }) => element === detail);
        if (link) game?.play(link.name);
      };
      poset = game
        ? html`<nimlab-surface exportparts="board" .scene=${twin.scene}
            .options=${{ marks: [...marks, ...pointed] }} ?disabled=${game.disabled || !!scene.winner}
            @surface-move=${play} @surface-point=${({ detail }: CustomEvent) => this.point(detail, "element")}
          ></nimlab-surface>`
        : boardSvg(twin.scene, { marks }, twin.scene.position);
    }
    return html`<div class=${likeness ? "twins" : ""}>${board}${poset}</div>
      ${likeness || caption ? html`<p class="order note" part="caption" aria-live="polite">${likeness} ${caption}</p>` : nothing}`;
  }

  /** The reader's controls, where they apply. */
  controls(): unknown {
    const { twin, landmarks } = this.#current();
    if (!landmarks) return nothing;
    const setting = (change: (field: HTMLInputElement) => void) => (event: Event) => {
      change(event.target as HTMLInputElement);
      this.#host.requestUpdate();
    };
    const toggle = setting(({ checked }) => {
      this.#beside = checked;
    });
    const choose = setting(({ value }) => {
      this.#highlight = value as Highlight;
    });
    const hasPairs = this.#highlight === "incomparable" && landmarks.incomparable.length > 1;
    const menu = html`<span class="row"><label for="highlight">${orderText.highlight}</label>
      <select id="highlight" @change=${choose}>${HIGHLIGHTS.map(
        (name) =>
          html`<option value=${name} .selected=${name === this.#highlight}>${orderText.choices[name]}</option>`,
      )}</select></span>
      ${hasPairs ? html`<button @click=${setting(() => this.#pair++)}>${orderText.nextPair}</button>` : nothing}`;
    return html`<div class="order row note screen-only">
      ${twin ? html`<label class="row"><input type="checkbox" .checked=${this.#beside} @change=${toggle}>${orderText.beside}</label>` : nothing}
      ${!twin || this.#beside ? menu : nothing}</div>`;
  }
}

import { html, LitElement, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { LONGEST_LABEL } from "../../boards/annotations.ts";
import { PAINTS } from "../../boards/layout.ts";
import { define } from "../../elements/base.ts";
import { treeStateOf } from "../../elements/tree-link.ts";
import type { GameState } from "../../state/game.ts";
import { embedText as text } from "../../text/embed.ts";
import type { LabView } from "../lab/view.ts";
import type { PracticeView } from "../practice/view.ts";
import type { Annotations, Tool } from "./annotations.ts";
import { FORMATS, type Format } from "./formats.ts";
import {
  draftOffers,
  gameOffers,
  type Offer,
  puzzleOffer,
  tableOffer,
  treeOffer,
} from "./offers.ts";
import "./preview.ts";
import { Studio } from "./studio.ts";

/** What the playground is showing. */
interface Source {
  view: string;
  game: GameState;
  /** The position that is being drawn in the editor. */
  draft: string | null;
  tree?: Element;
  lab?: LabView;
  practice?: PracticeView;
}

function offersOf({ view, game, draft, tree, lab, practice }: Source): Offer[] {
  if (view === "lab") return lab?.table ? [tableOffer(lab.table, lab.figure.attributes)] : [];
  if (view === "practice") return practice?.figure ? [puzzleOffer(practice.figure.attributes)] : [];
  if (draft) return draftOffers(draft, game.style);
  const shownTree = tree?.isConnected ? treeStateOf(tree) : undefined;
  return [...(game.loaded ? gameOffers(game) : []), ...(shownTree ? [treeOffer(shownTree)] : [])];
}

function segments<Choice>(
  label: string,
  choices: [choice: Choice, name: string][],
  chosen: Choice,
  choose: (choice: Choice) => void,
): TemplateResult | typeof nothing {
  if (choices.length < 2) return nothing;
  return html`<div class="segments" role="group" aria-label=${label}>${choices.map(
    ([choice, name]) =>
      html`<button aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${name}</button>`,
  )}</div>`;
}

/** The content of the Embed dialog. It offers the figures as they were when it opened. */
class EmbedSheet extends LitElement {
  declare source: Source;

  #studio: Studio | undefined;
  #format: Format = "html";

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#studio?.close();
  }

  protected override willUpdate(): void {
    const offers = this.hasUpdated ? [] : offersOf(this.source);
    if (!offers.length) return;
    this.#studio = new Studio(offers);
    this.#studio.subscribe(() => this.requestUpdate());
  }

  #tools(studio: Studio, annotations: Annotations): TemplateResult {
    const take = (tool: Tool, content: unknown): TemplateResult => {
      const onClick = (): void => {
        annotations.tool = tool;
        this.requestUpdate();
      };
      return html`<button class="quiet" aria-pressed=${annotations.tool === tool} @click=${onClick}>${content}</button>`;
    };
    const onType = ({ target }: Event): void => {
      annotations.type((target as HTMLInputElement).value);
      this.requestUpdate();
    };
    return html`<div class="row brushes" role="group" aria-label=${text.tools}>
        ${PAINTS.map((paint) => take(paint, html`<i class="swatch ${paint}"></i>${text[paint]}`))}
        <span class="row">${take("label", text.label)}
          <input aria-label=${text.labelText} maxlength=${LONGEST_LABEL} .value=${annotations.label} @input=${onType}></span>
        <button class="quiet" aria-disabled=${annotations.isEmpty}
          @click=${() => studio.annotate((all) => all.clear())}>${text.clear}</button>
      </div>
      <p class="note">${annotations.tool === "label" ? text.howToLabel : text.howToPaint}</p>`;
  }

  #extras(studio: Studio): TemplateResult | typeof nothing {
    if (!studio.extras.length) return nothing;
    return html`<div class="row extras">${studio.extras.map(
      (
        extra,
      ) => html`<label class="check"><input type="checkbox" .checked=${studio.chosen.has(extra)}
        @change=${() => studio.toggle(extra)}>${text[extra]}</label>`,
    )}</div>`;
  }

  protected override render(): TemplateResult {
    const studio = this.#studio;
    if (!studio) return html`<p>${text.notReady}</p>`;
    const { offer, figure, annotations, refusal } = studio;
    const offers = studio.offers.map((each): [Offer, string] => [each, text[each.kind]]);
    const formats = (Object.keys(FORMATS) as Format[]).map((each): [Format, string] => [
      each,
      text[each],
    ]);
    const setFormat = (format: Format): void => {
      this.#format = format;
      this.requestUpdate();
    };
    return html`${segments(text.figure, offers, offer, (chosen) => studio.choose(chosen))}
      <nimlab-embed-preview .studio=${studio}></nimlab-embed-preview>
      ${annotations && this.#tools(studio, annotations)} ${this.#extras(studio)}
      ${refusal ? html`<p class="error" role="alert">${refusal}</p>` : nothing}
      ${segments(text.format, formats, this.#format, setFormat)}
      ${figure && keyed(figure, keyed(this.#format, FORMATS[this.#format](figure)))}`;
  }
}

define("nimlab-embed-sheet", EmbedSheet);

import { css, html, nothing, type TemplateResult } from "lit";
import { VERBATIM } from "../../elements/attribute-element.ts";
import { define, NimlabElement } from "../../elements/base.ts";
import { icon } from "../../elements/icons.ts";
import type { Kind } from "../../elements/puzzle.ts";
import { practiceText as text } from "../../text/lab.ts";
import { tabStyles, tabs } from "../ui/tabs.ts";
import { type Deal, deal } from "./deal.ts";
import { readPracticeState, writePracticeState } from "./state.ts";

const KINDS = Object.entries(text.kind) as [Kind, string][];

/** The playground's Practice: numbered puzzles of each kind. It reports `state-change`. */
class PracticeView extends NimlabElement {
  static override styles = [
    NimlabElement.styles,
    tabStyles,
    css`
      .practice { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.9em; }
      .spread { justify-content: space-between; }
      .spread .note { margin-inline-start: auto; }
      @media (max-width: 480px) { .spread > button { margin-inline-start: auto; } .spread .note { order: 1; width: 100%; } }
      .table { min-height: 16em; }
      nimlab-puzzle { --nimlab-board-height: max(14em, 100vh - 29em); }
    `,
  ];
  static override properties = { state: VERBATIM };

  /** The kind, the level and the number of the puzzle, such as "move-2-17". */
  declare state: string;

  #asked = "";
  #dealt: (Deal & { position: string }) | undefined;
  #solved = new Set<string>();

  #change(changes: Partial<Deal>): void {
    this.state = writePracticeState({ ...readPracticeState(this.state), ...changes });
    this.emit("state-change", this.state);
  }

  async #deal(wanted: Deal): Promise<void> {
    [this.#asked, this.#dealt] = [writePracticeState(wanted), undefined];
    const position = await deal(wanted);
    if (this.#asked !== writePracticeState(wanted)) return;
    this.#dealt = { ...wanted, position };
    this.requestUpdate();
  }

  #record({ detail }: HTMLElementEventMap["nimlab-answer"]): void {
    if (detail.correct) this.#solved.add(this.#asked);
    this.requestUpdate();
  }

  protected override view(): TemplateResult {
    const wanted = readPracticeState(this.state);
    if (writePracticeState(wanted) !== this.#asked)
      this.#deal(wanted).catch((error) => this.fail(error));
    const dealt = this.#dealt;
    const solved = this.#solved;
    const levels = text.level.map((name, index): [number, string] => [index + 1, name]);
    return html`<div class="practice">
      ${tabs(text.kinds, KINDS, wanted.kind, (kind) => this.#change({ kind }))}
      <div class="row spread">
        ${tabs(text.levels, levels, wanted.level, (level) => this.#change({ level }))}
        <span class="note">${text.number(wanted.seed)}${solved.size ? ` \u00b7 ${text.solved(solved.size)}` : nothing}</span>
        <button class=${solved.has(this.#asked) ? "primary" : ""}
          @click=${() => this.#change({ seed: wanted.seed + 1 })}>${text.next}${icon("next")}</button>
      </div>
      <div class="table">${
        dealt
          ? html`<nimlab-puzzle kind=${dealt.kind} position=${dealt.position} seed=${dealt.seed}
              level=${dealt.level} @nimlab-answer=${this.#record}></nimlab-puzzle>`
          : html`<p class="note">${text.dealing}</p>`
      }</div>
    </div>`;
  }
}

define("nimlab-practice", PracticeView);

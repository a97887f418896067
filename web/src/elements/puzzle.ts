import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import "./surface.ts";
import { pictureStyles } from "../picture/live.ts";
import { type AnyRound, Exercise } from "../state/exercise/exercise.ts";
import { readSetting, SETTING_NAMES, type Setting } from "../state/exercise/setting.ts";
import { promptOf, rulesIn } from "../state/exercise/task.ts";
import { wordsOf } from "../state/words.ts";
import { puzzleText as text } from "../text/puzzle.ts";
import { sheetText } from "../text/sheet.ts";
import { define, NimlabElement } from "./base.ts";
import { icon } from "./icons.ts";
import { PositionElement } from "./position-element.ts";
import { roundView } from "./puzzle/rounds.ts";
import { puzzleStyles } from "./puzzle/styles.ts";
import { ensureTabStop } from "./roving.ts";
import { statusOf } from "./search-status.ts";
import { type Register, registerOf } from "./sheet-link.ts";
import { StoreController } from "./store-controller.ts";

/** An exercise that the solver marks. Nothing is searched before it is needed, so nothing can leak. */
export class NimlabPuzzle extends PositionElement {
  static override styles = [NimlabElement.styles, pictureStyles, puzzleStyles];
  static override properties: PropertyDeclarations = {
    kind: {},
    game: {},
    seed: {},
    level: {},
    hints: {},
    attempts: {},
  };

  /** "move", "all-moves", "which", "nimber", "win", "shortest" or "rebuild". */
  declare kind?: string | null;
  /** Without a position: the game to deal from, such as "nim". */
  declare game?: string | null;
  /** Without a position: the number of the exercise to deal. */
  declare seed?: string | null;
  /** Without a position: 1, 2 or 3. */
  declare level?: string | null;
  /** The most hints. */
  declare hints?: string | null;
  /** The most tries. */
  declare attempts?: string | null;

  readonly #tie = new StoreController<Exercise | undefined>(this, undefined);
  #text = "";
  /** The attributes that the setting was read from. */
  #setFrom: unknown[] = [];
  #setting: Setting | undefined;
  #register: Register | undefined;

  /** The text may be a list, clues or nothing, so it is read with the other attributes. */
  protected override read(source: string): void {
    this.#text = source;
  }

  #readSetting(): Setting {
    const entries = SETTING_NAMES.map((name) => [
      name,
      name === "position" ? this.#text : this[name],
    ]);
    if (!this.#setting || entries.some(([, value], index) => value !== this.#setFrom[index])) {
      this.#setting = readSetting(Object.fromEntries(entries));
      this.#setFrom = entries.map(([, value]) => value);
    }
    return this.#setting;
  }

  /** On a sheet, the exercise is the sheet's. */
  #exercise(): Exercise | undefined {
    const setting = this.#readSetting();
    const kept = this.#tie.store;
    const isOwn = !this.#register && kept?.setting === setting;
    this.#register = registerOf(this);
    const exercise = this.#register
      ? this.#register.enrol(this, setting)
      : isOwn
        ? kept
        : new Exercise(setting);
    if (exercise)
      exercise.onAnswer = (marked) => this.emit("nimlab-answer", { ...marked, id: this.id });
    this.#tie.store = exercise;
    return exercise;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#register?.enrol(this, undefined);
  }

  #controls(exercise: Exercise, own: unknown): TemplateResult {
    const { setting, hintsLeft: count, triesLeft } = exercise;
    const hint = html`<button class="quiet" aria-disabled=${!count || !exercise.round?.isOpen}
      @click=${() => exercise.hint()}>${count < Infinity ? text.hintsLeft({ count }) : text.hint}</button>`;
    return html`<div class="row actions screen-only" part="controls">${own}
      <span class="aside">${setting.hints === 0 ? nothing : hint}
        <button class="quiet" aria-disabled=${!triesLeft} @click=${() => exercise.restart()}>${icon("restart")}${text.again}</button>
      </span></div>`;
  }

  #feedback({ triesLeft: count }: Exercise, { feedback, isSolved }: AnyRound): TemplateResult {
    const correct = feedback?.correct;
    const tone = correct === undefined ? "" : correct ? "right" : "wrong";
    const tries = count ? text.triesLeft({ count }) : text.noTries;
    return html`<p class="feedback ${tone}" part="feedback" role="status"
      >${tone ? html`<b>${text[tone]}</b>` : nothing} ${feedback?.why(this.boardStyle)}
      ${count < Infinity && !isSolved ? html`<span class="note">${tries}</span>` : nothing}</p>`;
  }

  protected override view(): unknown {
    const exercise = this.#exercise();
    if (!exercise)
      return html`<div class="card waiting"><p class="note">${sheetText.needsName}</p></div>`;
    const { round } = exercise;
    const style = this.boardStyle;
    const status = statusOf(exercise.inquiry);
    if (!round)
      return html`<div class="card waiting" aria-busy="true"><p class="note">${text.dealing}</p>${status}</div>`;
    const words = wordsOf(this.words);
    const [figure, controls] = roundView(round, style, words);
    return html`<div class="card" part="card" role="group" aria-labelledby="prompt">
      <div class="prompt" id="prompt" part="prompt"><slot name="prompt">${promptOf(round.task, words)}</slot></div>
      <div class="rules">${rulesIn(round.task, style).map((rule) => html`<p class="note">${rule}</p>`)}</div>
      ${figure}${this.#controls(exercise, controls)}${this.#feedback(exercise, round)}${status}
    </div>`;
  }

  protected override updated(): void {
    if (this.failed) {
      this.#tie.store = undefined;
      this.#register?.enrol(this, undefined);
    }
    ensureTabStop(this.renderRoot);
  }
}

define("nimlab-puzzle", NimlabPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-puzzle": NimlabPuzzle;
  }
}

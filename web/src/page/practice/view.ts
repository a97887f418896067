import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { VERBATIM } from "../../elements/attribute-element.ts";
import { define, NimlabElement } from "../../elements/base.ts";
import { icon } from "../../elements/icons.ts";
import { tie } from "../../elements/store-controller.ts";
import { rules } from "../../engine/index.ts";
import { type Deal, KINDS, type Kind } from "../../state/exercise/setting.ts";
import { keeperIn } from "../../state/keeper.ts";
import { causeOf } from "../../text/failure.ts";
import { gameWords } from "../../text/games/index.ts";
import { homeworkText } from "../../text/homework.ts";
import { practiceText as text } from "../../text/lab.ts";
import { puzzleText } from "../../text/puzzle.ts";
import { Collection } from "../homework/collection.ts";
import { type HomeworkPage, homeworkPage } from "../homework/pages.ts";
import { HomeworkView } from "../homework/view.ts";
import { reportState } from "../ui/report-state.ts";
import { tabStyles, tabs } from "../ui/tabs.ts";
import { Practice } from "./practice.ts";
import { LAST_NUMBER, readPracticeState, writePracticeState } from "./state.ts";

const LEVELS = [1, 2, 3] as const;

/** The playground's Practice: numbered puzzles of each kind. It reports `state-change`. */
export class PracticeView extends NimlabElement {
  static override styles = [
    NimlabElement.styles,
    tabStyles,
    css`
      .practice { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em; }
      .pager { flex-wrap: nowrap; margin-inline-start: auto; text-align: center; }
      .pager b { display: block; font-weight: 400; color: var(--ink); white-space: nowrap; }
      .pager .note { min-width: 5.5em; line-height: 1.2; }
      select { min-height: 2.3em; background: none; border-color: var(--line); border-radius: 2em; }
      @media (max-width: 640px) { .pager { width: 100%; justify-content: space-between; } }
      @media (max-width: 480px) { select { flex: 1; min-width: 0; padding-inline: 0.4em; font-size: 0.8em; } }
      .teachers { gap: 0 0.2em; }
      .teachers button { font-size: 1em; color: inherit; text-decoration: underline; text-underline-offset: 0.2em; }
      @media print { :host { break-inside: auto; } .practice { display: block; } }
      .table { min-height: 16em; }
      nimlab-puzzle { --nimlab-board-height: max(14em, 100vh - 29em); }
    `,
  ];
  static override properties = { state: VERBATIM };

  /** The kind, the level and the number of the puzzle, such as "move-2-17". */
  declare state: string;

  readonly #practice = tie(this, new Practice(keeperIn(() => localStorage, "nimlab-practice")));

  readonly #collection = tie(this, new Collection(keeperIn(() => localStorage, "nimlab-homework")));
  /** Kept while puzzles show, with the files that it has marked. */
  #homework: HomeworkView | undefined;
  /** The puzzle to come back to from the teacher's pages. */
  #left = "";
  #refusal = "";

  constructor() {
    super();
    addEventListener("storage", () => {
      this.#practice.reload();
      this.#collection.reload();
    });
  }

  /** The element that would show the same puzzle. */
  get figure(): { kind: "puzzle"; attributes: Record<string, string | undefined> } | undefined {
    const { dealt } = this.#practice;
    if (!dealt) return undefined;
    const { kind, position, level, seed } = dealt;
    const attributes = position ? { kind, position } : { kind, level: `${level}`, seed: `${seed}` };
    return { kind: "puzzle", attributes };
  }

  #change(changes: Partial<Deal>): void {
    reportState(this, writePracticeState({ ...readPracticeState(this.state), ...changes }), true);
  }

  #games({ kind, game }: Deal): TemplateResult | typeof nothing {
    if (kind === "rebuild") return nothing;
    const choose = (event: Event): void =>
      this.#change({ game: (event.target as HTMLSelectElement).value });
    const option = (name: string, label: string): TemplateResult =>
      html`<option value=${name} .selected=${name === (game ?? "")}>${label}</option>`;
    return html`<select aria-label=${text.game} @change=${choose}>${option("", text.mixed)}${rules
      .decks()
      .map(([name]) => option(name, gameWords(name, "name") ?? name))}</select>`;
  }

  #pager({ seed }: Deal): TemplateResult {
    const { isSolved, solvedCount: count } = this.#practice;
    const turn = (to: number, label: unknown, classes = ""): TemplateResult => {
      const exists = to >= 1 && to <= LAST_NUMBER;
      return html`<button class=${classes} aria-disabled=${!exists}
        @click=${() => exists && this.#change({ seed: to })}>${label}</button>`;
    };
    return html`<div class="row pager">
      ${turn(seed - 1, [icon("previous"), text.previous], "quiet")}
      <span class="note"><b>${text.number({ number: `${seed}` })}${
        isSolved
          ? html` <span role="img" aria-label=${text.isSolved} title=${text.isSolved}>\u2713</span>`
          : nothing
      }</b>${count ? text.solved({ count }) : nothing}</span>
      ${turn(seed + 1, [text.next, icon("next")], isSolved ? "primary" : "")}
    </div>`;
  }

  #puzzle(): unknown {
    const practice = this.#practice;
    const { dealt } = practice;
    if (!dealt) return html`<p class="note">${puzzleText.dealing}</p>`;
    const record = ({ detail }: HTMLElementEventMap["nimlab-score"]): void => {
      if (dealt === practice.dealt) practice.record(detail);
    };
    return keyed(
      dealt,
      html`<nimlab-sheet controls="none" .state=${dealt.work} @nimlab-score=${record}>
        <nimlab-puzzle kind=${dealt.kind} position=${dealt.position} seed=${dealt.seed}
        level=${dealt.level}></nimlab-puzzle></nimlab-sheet>`,
    );
  }

  #forTeachers({ kind, game, level, seed }: Deal): TemplateResult {
    const collection = this.#collection;
    const attributes = {
      kind,
      ...(game && kind !== "rebuild" && { game }),
      level: `${level}`,
      seed: `${seed}`,
    };
    const isAdded = collection.has(attributes);
    const { length: count } = collection.plan.questions;
    const add = (): void => {
      try {
        if (!isAdded) collection.add({ attributes, prompt: "" });
      } catch (error) {
        this.#refusal = causeOf(error);
        this.requestUpdate();
      }
    };
    const go = (page: HomeworkPage, label: string): TemplateResult =>
      html`<button class="quiet" @click=${() => reportState(this, page, true)}>${label}</button>`;
    return html`<div class="row note teachers screen-only">${homeworkText.forTeachers}
        <button class="quiet" @click=${add}>${isAdded ? `\u2713 ${homeworkText.added}` : homeworkText.add}</button>
        ${go("sheet", count ? homeworkText.yourSheetOf({ count }) : homeworkText.yourSheet)}
        ${go("mark", homeworkText.marking)}</div>
      ${this.#refusal ? html`<p class="error" role="alert">${this.#refusal}</p>` : nothing}`;
  }

  #teachersPage(page: HomeworkPage): TemplateResult {
    this.#homework ??= new HomeworkView(this.#collection);
    this.#homework.page = page;
    this.#refusal = "";
    this.#practice.leave();
    const pages: [HomeworkPage, string][] = [
      ["sheet", homeworkText.yourSheet],
      ["worksheet", homeworkText.worksheet],
      ["key", homeworkText.key],
      ["mark", homeworkText.marking],
    ];
    return html`<div class="practice">
      <div class="row screen-only">
        <button class="quiet" @click=${() => reportState(this, this.#left, true)}>${icon("previous")}${homeworkText.back}</button>
        ${tabs(homeworkText.pages, pages, page, (chosen) => reportState(this, chosen, true))}
      </div>${this.#homework}</div>`;
  }

  protected override view(): TemplateResult {
    const page = homeworkPage(this.state);
    // For the page's styles: these pages have nothing to share or embed.
    this.toggleAttribute("data-homework", !!page);
    if (page) return this.#teachersPage(page);
    this.#left = this.state;
    const { whole: _, ...wanted } = readPracticeState(this.state);
    this.#practice.open(wanted);
    const kinds = KINDS.map((kind): [Kind, string] => [kind, text[`kind-${kind}`]]);
    const levels = LEVELS.map((level): [number, string] => [level, text[`level-${level}`]]);
    return html`<div class="practice">
      ${tabs(text.kinds, kinds, wanted.kind, (kind) => this.#change({ kind }))}
      <div class="row screen-only">
        ${tabs(text.levels, levels, wanted.level, (level) => this.#change({ level }))}
        ${this.#games(wanted)}${this.#pager(wanted)}
      </div>
      <div class="table">${this.#puzzle()}</div>
      ${this.#practice.isKept ? nothing : html`<p class="note">${text.notKept}</p>`}
      ${this.#forTeachers(wanted)}
    </div>`;
  }
}

define("nimlab-practice", PracticeView);

import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { choice } from "../state/attributes.ts";
import type { Exercise } from "../state/exercise/exercise.ts";
import type { Setting } from "../state/exercise/setting.ts";
import { LONGEST_NAME, MOST_EXERCISES, tidyName } from "../state/homework/file.ts";
import { type Item, Sheet } from "../state/homework/sheet.ts";
import type { SheetState } from "../state/homework/types.ts";
import { keeperIn } from "../state/keeper.ts";
import { causeOf, WordedError } from "../text/failure.ts";
import { ENGLISH, inLanguage } from "../text/language.ts";
import { sheetText as text } from "../text/sheet.ts";
import { FLAG } from "./attribute-element.ts";
import { define, NimlabElement } from "./base.ts";
import { download, fileName } from "./download.ts";
import { type Member, registers } from "./sheet-link.ts";
import { sheetStyles } from "./sheet-styles.ts";
import { StoreController } from "./store-controller.ts";

/** Exercises among an author's prose, with one student's work on them. */
export class NimlabSheet extends NimlabElement {
  static override styles = [NimlabElement.styles, sheetStyles];
  static override properties: PropertyDeclarations = {
    name: {},
    personal: FLAG,
    controls: {},
    state: { attribute: false, noAccessor: true },
  };

  /** Names the work in the browser's storage, and in the file. */
  declare name?: string | null;
  /** Whether the student's name seeds the dealt exercises. */
  declare personal?: boolean;
  /** "none" shows only the contents and stores nothing, for a page that keeps `state` itself. */
  declare controls?: string | null;

  protected override showsContents = true;

  readonly #tie = new StoreController<Sheet | undefined>(this, undefined);
  readonly #settings = new Map<Member, Setting>();
  /** In the order of the sheet's items. */
  #members: Member[] = [];
  #shown: (Exercise | undefined)[] = [];
  #isStored = false;
  #pending: unknown;
  #refusal: unknown;
  #reported = "0 0";
  #isClearing = false;

  constructor() {
    super();
    registers.set(this, { enrol: (member, setting) => this.#enrol(member, setting) });
  }

  /** The student's work. Setting it, or its JSON, restores that work. */
  get state(): SheetState | null {
    return this.#tie.store?.state ?? null;
  }

  set state(state: SheetState | string | null) {
    this.#pending = state;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.ownerDocument.defaultView?.addEventListener("storage", this.#follow);
    this.#follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ownerDocument.defaultView?.removeEventListener("storage", this.#follow);
  }

  readonly #follow = (): void => this.#tie.store?.reload();

  #sheet(): Sheet {
    const [name, personal] = [tidyName(this.name ?? ""), !!this.personal];
    const isStored = choice("controls", this.controls, ["all", "none"]) !== "none";
    const kept = this.#tie.store;
    if (kept?.name === name && kept.personal === personal && isStored === this.#isStored)
      return kept;
    const storage = (): Storage => (this.ownerDocument.defaultView as Window).localStorage;
    const sheet = new Sheet(
      name,
      personal,
      isStored ? keeperIn(storage, `nimlab-sheet:${name}`) : undefined,
    );
    [this.#tie.store, this.#isStored] = [sheet, isStored];
    this.#arrange(sheet);
    return sheet;
  }

  #arrange(sheet: Sheet): void {
    const members = [...this.querySelectorAll("nimlab-puzzle")].filter((it) =>
      this.#settings.has(it),
    );
    this.#members = members;
    sheet.arrange(members.map((it) => ({ id: it.id, setting: this.#settings.get(it) as Setting })));
  }

  #enrol(member: Member, setting: Setting | undefined): Exercise | undefined {
    if (!setting && !this.#settings.has(member)) return undefined;
    const sheet = this.#sheet();
    if (setting !== this.#settings.get(member)) {
      this.#settings.delete(member);
      if (setting && this.#settings.size >= MOST_EXERCISES)
        throw new WordedError(() => text.tooMany({ most: MOST_EXERCISES }));
      if (setting) this.#settings.set(member, setting);
      this.#arrange(sheet);
    }
    return sheet.items[this.#members.indexOf(member)]?.exercise;
  }

  #restore(sheet: Sheet): void {
    const state = this.#pending;
    if (!state) return;
    [this.#pending, this.#refusal] = [undefined, undefined];
    try {
      sheet.restore(state);
    } catch (error) {
      this.#refusal = error;
      this.emit("nimlab-error", { message: inLanguage(ENGLISH, () => causeOf(error)) });
    }
  }

  #step({ exercise }: Item, index: number): TemplateResult {
    const standing = exercise?.isEarned
      ? "solved"
      : exercise?.round && !exercise.triesLeft
        ? "missed"
        : "open";
    const label = text[standing]({ number: index + 1 });
    return html`<button class=${standing} aria-label=${label} title=${label}
      @click=${() => this.#members[index].scrollIntoView({ block: "center" })}
      >${index + 1}${{ solved: " \u2713", missed: " \u2715", open: "" }[standing]}</button>`;
  }

  #progress({ items, score }: Sheet): TemplateResult {
    return html`<div class="row" part="score"><span class="row steps screen-only">${items.map((item, index) => this.#step(item, index))}</span>
      <span class="note">${text.progress({ score, of: items.length })}</span></div>`;
  }

  #head(sheet: Sheet): TemplateResult {
    const { personal, student } = sheet;
    const name = ({ target }: Event): void => sheet.setStudent((target as HTMLInputElement).value);
    // A personal sheet is dealt again for each name, so it waits for the whole of one.
    return html`<div class="bar head" part="header">
      <div class="row spread">
        <span class="row"><label class="row">${text.student}
          <input required autocomplete="name" maxlength=${LONGEST_NAME} @change=${name} @input=${personal ? nothing : name}></label>
          ${personal && !student ? html`<button class="primary" @click=${() => this.#field?.reportValidity()}>${text.deal}</button>` : nothing}</span>
        ${this.#progress(sheet)}
      </div>
      ${personal ? html`<p class="note">${text.personal}</p>` : nothing}
      ${sheet.isKept ? nothing : html`<p class="error">${text.notKept}</p>`}
    </div>`;
  }

  #foot(sheet: Sheet): TemplateResult {
    const ask = (isClearing: boolean): void => {
      this.#isClearing = isClearing;
      this.requestUpdate();
    };
    const clear = (): void => {
      sheet.clear();
      ask(false);
    };
    const isClearing = this.#isClearing;
    return html`<div class="bar foot screen-only" part="footer">
      <div class="row spread">
        <button class="primary" @click=${() => this.#download(sheet)}>${text.download}</button>
        ${this.#progress(sheet)}
      </div>
      <div class="row spread note">${sheet.isKept ? text.kept : text.notKept}
        <span class="row" aria-live="polite">
          ${isClearing ? html`${text.clearAll} <button @click=${clear}>${text.clearYes}</button>` : nothing}
          <button class="quiet" @click=${() => ask(!isClearing)}>${isClearing ? text.clearNo : text.clear}</button>
        </span>
      </div>
    </div>`;
  }

  get #field(): HTMLInputElement | null {
    return this.renderRoot.querySelector("input");
  }

  #download(sheet: Sheet): void {
    const field = this.#field as HTMLInputElement;
    sheet.setStudent(field.value);
    field.value = sheet.student;
    if (!field.reportValidity()) return;
    const json = `${JSON.stringify(sheet.state, null, 1)}\n`;
    download(
      this.ownerDocument,
      `${fileName(sheet.name, sheet.student)}.json`,
      "application/json",
      json,
    );
  }

  protected override view(): unknown {
    const sheet = this.#sheet();
    this.#restore(sheet);
    return [
      this.#isStored ? this.#head(sheet) : nothing,
      this.#refusal
        ? html`<p class="error" part="error" role="alert">${causeOf(this.#refusal)}</p>`
        : nothing,
    ];
  }

  /** The author's contents stand outside our theme, and so keep the page's type. */
  protected override render(): unknown {
    const head = super.render();
    const sheet = this.#tie.store;
    return html`${head}<slot></slot>${sheet && this.#isStored && !this.failed ? this.themed(this.#foot(sheet)) : nothing}`;
  }

  protected override updated(): void {
    const sheet = this.#tie.store;
    if (!sheet) return;
    const field = this.#field;
    if (field && tidyName(field.value) !== sheet.student && !field.matches(":focus"))
      field.value = sheet.student;
    const shown = sheet.items.map(({ exercise }) => exercise);
    for (const [index, member] of this.#members.entries())
      if (shown[index] !== this.#shown[index]) member.requestUpdate();
    this.#shown = shown;
    void this.#report(sheet);
  }

  /** Not before every exercise has taken its place, or the first score would be of too few. */
  async #report(sheet: Sheet): Promise<void> {
    await Promise.all([...this.querySelectorAll("nimlab-puzzle")].map((it) => it.updateComplete));
    const { revision, score, isSettled, items } = sheet;
    if (!this.isConnected || !isSettled || this.#reported === `${revision} ${score}`) return;
    this.#reported = `${revision} ${score}`;
    this.emit("nimlab-score", { score, of: items.length, state: sheet.state });
  }
}

define("nimlab-sheet", NimlabSheet);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-sheet": NimlabSheet;
  }
}

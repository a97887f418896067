import { html, nothing, render, type TemplateResult } from "lit";
import { isValuesKey, toggleValues } from "../elements/game-controls.ts";
import { GameState } from "../state/game.ts";
import { languageFor } from "../text/language.ts";
import { scriptOf } from "../text/offered.ts";
import { pageText } from "../text/page.ts";
import { addressOf, realBrowser } from "./browser.ts";
import { editor } from "./editor.ts";
import { browsersLanguage, chosenLanguage, switchTo } from "./language/loading.ts";
import "./embed/sheet.ts";
import "./lab/view.ts";
import { masthead } from "./masthead.ts";
import { options } from "./options.ts";
import "./practice/view.ts";
import { dialogButton, setup } from "./setup.ts";
import { Stage } from "./stage.ts";
import type { View } from "./state/link.ts";
import { type Dialog, PlaygroundState } from "./state/playground.ts";
import { copyable } from "./ui/copyable.ts";
import { dialog } from "./ui/dialog.ts";
import { icons } from "./ui/icons.ts";
import { foldMenusOnLeaving } from "./ui/menu.ts";

/** Draws a `PlaygroundState` as the page, and passes it what the reader does. */
export class Playground {
  readonly #page: PlaygroundState;
  readonly #stage: Stage;
  /** The element of each other view, kept so that the reader finds it as it was left. */
  readonly #views = new Map<View, HTMLElement>();
  readonly #scrolled = new Map<View, number>();
  #drawn: { view: View; editing: boolean } | undefined;
  #isDue = false;
  #language = "";

  constructor() {
    const game = new GameState();
    this.#stage = new Stage(game, this.redraw);
    const browser = realBrowser((fragment) => page.follow(fragment));
    const page = new PlaygroundState(game, browser, location.hash.slice(1), chosenLanguage());
    this.#page = page;
    page.subscribe(this.redraw);
    foldMenusOnLeaving();
    // Another tab has saved a game.
    addEventListener("storage", this.redraw);
    document.addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("nimlab-open", (event) => {
      event.preventDefault();
      page.open((event as CustomEvent<{ position: string }>).detail.position);
    });
    document.addEventListener("state-change", (event) => {
      const { detail, turnsPage } = event as CustomEvent<string> & { turnsPage?: boolean };
      page.setState(detail, turnsPage);
    });
    this.#draw();
  }

  /** Once, however many changes one action makes. */
  readonly redraw = (): void => {
    if (!this.#isDue) queueMicrotask(() => this.#draw());
    this.#isDue = true;
  };

  #onKey(event: KeyboardEvent): void {
    const page = this.#page;
    if (page.view !== "play" || page.dialog || event.defaultPrevented) return;
    if (event.key === "Escape" && page.draft) page.closeEditor();
    else if (isValuesKey(event)) toggleValues(page.game);
  }

  #draw(): void {
    this.#isDue = false;
    void this.#followLanguage();
    document.title = pageText.title;
    const before = this.#drawn;
    const now = { view: this.#page.view, editing: !!this.#page.draft };
    const focused = document.activeElement;
    const turned = before && before.view !== now.view;
    if (turned && before.view !== "play") this.#scrolled.set(before.view, scrollY);
    this.#drawn = now;
    render(this.#render(), document.body);

    if (turned) scrollTo(0, this.#scrolled.get(now.view) ?? 0);
    else if (before && before.editing !== now.editing) this.#afterEditorToggled(focused);
    else if (focused && !focused.isConnected) this.#focusMain();
  }

  async #followLanguage(): Promise<void> {
    const wanted = this.#page.lang || browsersLanguage();
    if (wanted === this.#language) return;
    this.#language = wanted;
    await switchTo(wanted);
    if (languageFor(wanted) !== wanted)
      this.#page.report(() => pageText.noLanguage({ file: scriptOf(wanted) }));
    this.redraw();
  }

  #afterEditorToggled(focused: Element | null): void {
    if (this.#page.draft) this.#focusMain();
    else if (!focused?.isConnected || focused === document.body)
      document.getElementById("edit")?.focus();
  }

  /** For when the control that had the focus has done its work and gone. */
  #focusMain(): void {
    const title = document.querySelector<HTMLElement>(".editor-head h2");
    (title ?? this.#stage.board).focus({ preventScroll: true });
  }

  #damage(): TemplateResult | typeof nothing {
    const page = this.#page;
    if (!page.damage.length) return nothing;
    return html`<div class="notice"><p role="alert">${page.damage.map((phrase) => phrase()).join(" ")}</p>
      <button class="quiet" aria-label=${pageText.close} @click=${() => page.dismissDamage()}>${icons.close}</button></div>`;
  }

  #view(): TemplateResult {
    const page = this.#page;
    const { view, state, draft } = page;
    if (view === "play")
      return html`${setup(page)}${draft ? editor(page, draft) : this.#stage.render()}`;
    const element = this.#views.get(view) ?? document.createElement(`nimlab-${view}`);
    this.#views.set(view, Object.assign(element, { className: "view", state }));
    return html`${element}
      <div class="view-tools screen-only">${dialogButton(page, "share")}${dialogButton(page, "embed")}</div>`;
  }

  #sheet(name: Dialog): TemplateResult {
    const page = this.#page;
    const { view, game, draft } = page;
    if (name === "options") return options(page);
    if (name === "share") {
      const label = view !== "play" ? "linkToView" : draft ? "linkToDrawing" : "linkToGame";
      return copyable(pageText[label], addressOf(page.sharedLink), pageText.copy);
    }
    const [lab, practice] = [this.#views.get("lab"), this.#views.get("practice")];
    const drawing = draft?.scene.position ?? null;
    const source = { view, game, draft: drawing, tree: this.#stage.tree, lab, practice };
    return html`<nimlab-embed-sheet .source=${source}></nimlab-embed-sheet>`;
  }

  #render(): TemplateResult {
    const page = this.#page;
    const name = page.dialog;
    return html`${masthead(page, this.redraw)}
      <main class=${page.view}>
        ${this.#damage()} ${this.#view()}
        ${name ? dialog(pageText[name], this.#sheet(name), () => page.showDialog(null)) : nothing}
      </main>
      <footer class="note">${pageText.footer}</footer>`;
  }
}

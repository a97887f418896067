import { html, nothing, render, type TemplateResult } from "lit";
import { type Scene, sceneOf } from "../boards/scene.ts";
import { isValuesKey, type NimlabGame } from "../elements/game.ts";
import { pageText } from "../text/page.ts";
import { dialog } from "./dialog.ts";
import "./editor.ts";
import "./embed/sheet.ts";
import { icons } from "./icons.ts";
import "./lab/view.ts";
import "./practice/view.ts";
import { readLink, type Session, type Settings, writeLink } from "./link.ts";
import { masthead } from "./masthead.ts";
import { options } from "./options.ts";
import { type Family, familyOf, PRESETS } from "./presets.ts";
import { setup, toolButton } from "./setup.ts";
import { share } from "./share.ts";

export type Tool = "edit" | "options" | "share" | "embed";

/** Here the game is the only figure, so it may search longer before it asks. */
const BUDGET_MS = 20_000;
/** Browsers refuse to rewrite the address much more often than this. */
const ADDRESS_INTERVAL_MS = 350;

/** The page: owns the settings and the address, and leaves the game itself to `<nimlab-game>`. */
export class Playground {
  settings!: Settings;
  /** The game before any move. */
  opening!: Scene;
  /** Kept while other views show, so that nothing of the game is lost. */
  readonly game: NimlabGame = document.createElement("nimlab-game");

  #tool: Tool | null = null;
  #damage: string[] = [];
  /** The moves that the game is to take up once it has read its position. */
  #pending: Session | null = null;
  /** The game last played in each family, to come back to. */
  #shelved = new Map<Family, Session>();
  #states = new Map<Settings["view"], string>();
  #written = "";
  #addressTimer: number | undefined;

  constructor() {
    const { game } = this;
    game.id = "game";
    game.controls = "status undo redo restart values moves why review poset";
    game.budgetMs = BUDGET_MS;
    game.addEventListener("game-update", () => this.#onGameUpdate());
    window.addEventListener("hashchange", () => this.#followAddress());
    document.addEventListener("keydown", (event) => {
      if (isValuesKey(event) && this.settings.view === "play") game.toggleValues();
    });
    document.addEventListener("nimlab-open", (event) => {
      event.preventDefault();
      const start = (event as CustomEvent<{ position: string }>).detail.position;
      this.#turnPage();
      this.#states.set(this.settings.view, this.settings.state);
      this.#load({
        settings: { ...this.settings, view: "play", state: "" },
        start,
        line: [],
        at: 0,
      });
      window.scrollTo(0, 0);
    });
    document.addEventListener("state-change", (event) => {
      this.change({ state: (event as CustomEvent<string>).detail });
    });
    this.#followAddress();
  }

  get session(): Session {
    const { game, settings } = this;
    const { line, at } = this.#pending ?? { line: game.line, at: game.played.length };
    return { settings, start: this.opening.start, line, at };
  }

  get address(): string {
    return new URL(`#${writeLink(this.session)}`, location.href).href;
  }

  /** Starts a new game. The one before it stays in the browser's history. */
  open(position: string): void {
    this.#turnPage();
    this.#load({ settings: this.settings, start: position, line: [], at: 0 });
  }

  showFamily(family: Family): void {
    const { session, settings } = this;
    this.#shelved.set(familyOf(this.opening), session);
    const { start, line, at } = this.#shelved.get(family) ?? {
      start: PRESETS[family][0][0],
      line: [],
      at: 0,
    };
    this.#turnPage();
    this.#load({ settings, start, line, at });
  }

  showView(view: Settings["view"]): void {
    if (view === this.settings.view) return;
    this.#states.set(this.settings.view, this.settings.state);
    this.#turnPage();
    this.change({ view, state: this.#states.get(view) ?? "" });
    window.scrollTo(0, 0);
  }

  showTool(tool: Tool | null): void {
    this.#tool = tool;
    this.render();
  }

  change(changes: Partial<Settings>): void {
    const restarts = changes.first !== undefined;
    this.settings = { ...this.settings, ...changes };
    if (restarts) this.open(this.opening.start);
    else this.#apply();
  }

  #load(session: Session): void {
    this.settings = session.settings;
    this.opening = sceneOf(session.start);
    this.#pending = session;
    this.#damage = [];
    if (this.#tool === "edit") this.#tool = null;
    this.game.position = this.opening.start;
    this.game.reload();
    this.#apply();
  }

  #apply(): void {
    const { view: _view, state: _state, coordinates, ...attributes } = this.settings;
    Object.assign(this.game, attributes, { coordinates: coordinates === "true" });
    this.render();
    this.#keepAddress();
  }

  #onGameUpdate(): void {
    const { game } = this;
    const pending = this.#pending;
    if (game.failed) return;
    this.#pending = null;
    if (pending?.line.length) {
      game.setLine(pending.line);
      game.goTo(pending.at);
    }
    const values = game.valuesShown ? "all" : "none";
    if (values !== this.settings.values) this.change({ values });
    else this.#keepAddress();
  }

  #followAddress(): void {
    const { session, damage } = readLink(location.hash.slice(1));
    // A link is left as it came until something changes, so that a damaged one can be mended.
    this.#written = writeLink({ ...session, start: sceneOf(session.start).start });
    this.#load(session);
    this.#damage = damage;
    this.render();
  }

  /** Writes a change at once, and any that follow closely after a pause. */
  #keepAddress(): void {
    if (this.#addressTimer !== undefined || !this.#writeAddress()) return;
    this.#addressTimer = setTimeout(() => {
      this.#addressTimer = undefined;
      this.#keepAddress();
    }, ADDRESS_INTERVAL_MS);
  }

  #writeAddress(): boolean {
    const link = writeLink(this.session);
    if (link === this.#written) return false;
    this.#written = link;
    editHistory(() => history.replaceState(null, "", this.address));
    return true;
  }

  /** Leaves the present state behind as an entry of the browser's history. */
  #turnPage(): void {
    this.#writeAddress();
    editHistory(() => history.pushState(null, "", location.href));
    clearTimeout(this.#addressTimer);
    this.#addressTimer = undefined;
  }

  #closeEditor(position: string | null): void {
    if (position === null) this.showTool(null);
    else this.open(position);
    document.getElementById("edit")?.focus();
  }

  #renderDamage(): TemplateResult | typeof nothing {
    if (!this.#damage.length) return nothing;
    const dismiss = (): void => {
      this.#damage = [];
      this.render();
    };
    return html`<div class="notice"><p role="alert">${this.#damage.join(" ")}</p>
      <button class="quiet" aria-label=${pageText.close} @click=${dismiss}>${icons.close}</button></div>`;
  }

  #renderPlay(): TemplateResult {
    const { game, settings } = this;
    if (this.#tool === "edit") {
      return html`<nimlab-position-editor .position=${game.scene.position} .options=${game.boardStyle}
        .valuesShown=${settings.values !== "none"}
        @editor-close=${({ detail }: CustomEvent<string | null>) => this.#closeEditor(detail)}></nimlab-position-editor>`;
    }
    return html`<div class="stage ${settings.values === "none" ? "alone" : ""}">
      <div class="table">${game}</div>
      ${
        settings.values === "none"
          ? nothing
          : html`<aside aria-labelledby="tree-title"><h2 id="tree-title">${pageText.tree}</h2>
        <nimlab-tree for="game" direction="right"></nimlab-tree></aside>`
      }
    </div>`;
  }

  render(): void {
    const tool = this.#tool;
    const { view, state } = this.settings;
    const close = (): void => this.showTool(null);
    render(
      html`${masthead(this)}
        <main>
          ${this.#renderDamage()}
          ${view === "play" ? html`${setup(this)}${this.#renderPlay()}` : nothing}
          ${view === "practice" ? html`<nimlab-practice class="view" .state=${state}></nimlab-practice>` : nothing}
          ${view === "lab" ? html`<nimlab-lab class="view" .state=${state}></nimlab-lab>` : nothing}
          ${view === "play" ? nothing : html`<div class="view-tools screen-only">${toolButton(this, "embed")}</div>`}
          ${tool === "options" ? dialog(pageText.options, options(this), close) : nothing}
          ${tool === "share" ? dialog(pageText.share, share(this), close) : nothing}
          ${tool === "embed" ? dialog(pageText.embed, html`<nimlab-embed-sheet></nimlab-embed-sheet>`, close) : nothing}
        </main>
        <footer class="note">${pageText.footer}</footer>`,
      document.body,
    );
  }
}

/** A sandboxed frame may refuse. The game goes on, and Share still gives its link. */
function editHistory(edit: () => void): void {
  try {
    edit();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

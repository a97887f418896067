import { type Scene, sceneOf } from "../../boards/scene.ts";
import type { GameState } from "../../state/game.ts";
import { opponentsFor } from "../../state/game-opponents.ts";
import { Store } from "../../state/store.ts";
import type { Phrase } from "../../text/messages.ts";
import { Bookmarks } from "./bookmarks.ts";
import type { Browser } from "./browser.ts";
import { Draft } from "./draft.ts";
import { FIRST_VISIT, readLink, type Session, type View, writeLink } from "./link.ts";
import { type Rule, ruleOf, underRule } from "./notation.ts";
import { familyOf, type Preset, presetsOf } from "./presets.ts";
import { type SavedGame, SavedGames } from "./saved-games.ts";

export type Dialog = "options" | "share" | "embed";

/** Here the game is the only figure, so it may search longer before it asks. */
const BUDGET_MS = 20_000;

/** The playground: a game, a drawing and a view, kept in the address and in storage as they change. */
export class PlaygroundState extends Store {
  readonly game: GameState;
  readonly saved: SavedGames;
  view: View = "play";
  /** What is open in the Practice or Lab view, in that view's own words. */
  state = "";
  /** The language that the reader or a link has chosen, if any. */
  lang: string;
  dialog: Dialog | null = null;
  /** What had to be dropped from the link. */
  damage: Phrase[] = [];
  /** The game before any move. */
  opening!: Scene;
  /** Who starts the next game. */
  next = FIRST_VISIT.next;

  readonly #browser: Browser;
  readonly #bookmarks: Bookmarks;
  /** The drawing. It outlasts the editor until it is played or cancelled. */
  #draft: Draft | undefined;
  #editing = false;
  /** The rule that the reader chose, which presets then keep. */
  #rule: Rule = "normal";
  /** The link that was last written or read. */
  #written = "";
  /** While a change is under way, nothing half made is written. */
  #changing = false;

  constructor(game: GameState, browser: Browser, fragment: string, lang = "") {
    super();
    this.lang = lang;
    this.game = game;
    this.#browser = browser;
    this.saved = new SavedGames(browser.lasting);
    this.#bookmarks = new Bookmarks(browser.passing);
    game.configure({ budgetMs: BUDGET_MS });
    game.subscribe(() => this.#changed());
    game.listen(({ type }) => type === "restart" && this.#beforeRestart());
    this.follow(fragment);
  }

  /** The drawing, while the editor is open. */
  get draft(): Draft | undefined {
    return this.#editing ? this.#draft : undefined;
  }

  /** What Settings and the choice of games are about: the drawing, or else the game's start. */
  get subject(): Scene {
    return this.draft?.scene ?? this.opening;
  }

  get family(): string {
    return familyOf(this.opening);
  }

  get presets(): Preset[] {
    return presetsOf(this.family, this.#rule);
  }

  get session(): Session {
    const { game, view, state, next, lang } = this;
    const { opponent, first, line, at, style } = game;
    const { look = FIRST_VISIT.look, orientation = FIRST_VISIT.orientation } = style;
    const values = game.valuesShown ? "all" : "none";
    const shown = { look, orientation, values, coordinates: `${!!style.coordinates}` } as const;
    const [start, edit] = [this.opening.start, this.draft?.text];
    return { ...shown, view, state, lang, opponent, first, next, edit, start, line, at };
  }

  /** A link to what is on the screen, and to nothing else of the reader's. */
  get sharedLink(): string {
    const { session, draft, view, state, lang } = this;
    if (view !== "play") return writeLink({ ...FIRST_VISIT, view, state, lang });
    const shown = draft ? this.#newGame(draft.scene.position) : session;
    return writeLink({ ...shown, next: shown.first, edit: undefined });
  }

  /** Shows what an address holds: on arrival, and after Back or Forward. */
  follow(fragment: string): void {
    const { session, hasGame, damage } = readLink(fragment);
    const { view, state } = session;
    // A link to another view leaves the game waiting.
    const waiting = !hasGame && view !== "play" && this.#bookmarks.get("game");
    this.#change(() => {
      this.#load(waiting ? { ...readLink(waiting).session, view, state } : session);
      [this.damage, this.dialog, this.lang] = [damage, null, session.lang || this.lang];
      // A link is left as it came until something changes, so that a damaged one can be mended.
      this.#written = writeLink(this.session);
    });
  }

  /** Starts a new game. The one before it stays in the browser's history. */
  open(position: string): void {
    this.#turnTo(this.#newGame(position));
  }

  openPreset(position: string): void {
    this.#turnTo(this.#newGame(position), this.#rule);
  }

  openSaved({ start, line, opponent, first }: SavedGame): void {
    const kept = line.length ? { opponent, first, line, at: line.length } : {};
    const { session, damage } = readLink(writeLink({ ...this.#newGame(start), ...kept }));
    this.#turnTo(session);
    if (damage.length) this.#change(() => Object.assign(this, { damage }));
  }

  /** Goes back to the game last open in a family, which keeps its own opponent and sides. */
  showFamily(family: string): void {
    if (family === this.family) return;
    const left = this.#bookmarks.get(`game ${family}`);
    const { start, line, at, opponent, first, edit } = left
      ? readLink(left).session
      : this.#newGame(presetsOf(family)[0][0]);
    const kept = line.length ? { opponent, first, line, at } : {};
    this.#turnTo({ ...this.#newGame(start), ...kept, edit });
  }

  showView(view: View): void {
    if (view === this.view) return;
    this.#change(() => {
      this.#browser.turnPage();
      [this.view, this.state] = [view, this.#bookmarks.get(`view ${view}`) ?? ""];
    });
  }

  /** Takes what the Practice or Lab view reports. */
  setState(state: string, turnsPage = false): void {
    if (state === this.state) return;
    this.#change(() => {
      if (turnsPage) this.#browser.turnPage();
      this.state = state;
    });
  }

  setLanguage(lang: string): void {
    this.#change(() => Object.assign(this, { lang }));
  }

  report(damage: Phrase): void {
    this.#change(() => this.damage.push(damage));
  }

  showDialog(dialog: Dialog | null): void {
    this.#change(() => Object.assign(this, { dialog }));
  }

  dismissDamage(): void {
    this.#change(() => Object.assign(this, { damage: [] }));
  }

  setRule(rule: Rule): void {
    const position = underRule(this.opening, rule);
    if (this.draft) this.draft.setRule(rule);
    else if (position && position !== this.opening.start)
      this.#turnTo(this.#newGame(position), rule);
  }

  /** A game in which a person has moved keeps its sides. */
  setFirst(first: Session["first"]): void {
    this.#change(() => {
      this.next = first;
      if (this.#hasBegun || first === this.game.first) return;
      this.game.configure({ first });
      this.game.load(this.opening);
    });
  }

  /** Opens the editor on the position on the board or, once the game is over, on its start. */
  edit(): void {
    if (this.#editing) return;
    const origin = this.#origin;
    this.#change(() => {
      if (this.#draft?.origin !== origin) this.#draw(new Draft(origin));
      this.#editing = true;
    });
  }

  /** Unless the drawing is cancelled, the next Edit of this position takes it up again. */
  closeEditor({ cancel = false } = {}): void {
    this.#change(() => {
      this.#editing = false;
      if (cancel) this.#draft = undefined;
    });
  }

  playDraft(): void {
    const { draft } = this;
    if (!draft?.readable) return;
    this.closeEditor({ cancel: true });
    this.open(draft.scene.position);
  }

  get #origin(): string {
    const { winner, start, position } = this.game.scene;
    return winner ? start : position;
  }

  /** Whether a person has moved. */
  get #hasBegun(): boolean {
    return this.game.line.length > (this.game.computerSide === 1 ? 1 : 0);
  }

  #newGame(start: string): Session {
    const { session } = this;
    const suits = opponentsFor(start).includes(session.opponent);
    const opponent = suits ? session.opponent : FIRST_VISIT.opponent;
    const fresh = { start, line: [], at: 0, edit: undefined };
    return { ...session, ...fresh, view: "play", state: "", opponent, first: this.next };
  }

  #turnTo(session: Session, rule?: Rule): void {
    this.#change(() => {
      this.#browser.turnPage();
      this.#load(session);
      this.#rule = rule ?? this.#rule;
    });
  }

  #beforeRestart(): void {
    if (this.#hasBegun) this.#browser.turnPage();
    // The restart that follows will be written, and the old game must not be with the new sides.
    this.#changing = true;
    this.game.configure({ first: this.next });
    this.#changing = false;
  }

  #load(session: Session): void {
    const { game } = this;
    const { opponent, first, look, orientation, start, line, at, edit } = session;
    [this.view, this.state, this.next] = [session.view, session.state, session.next];
    this.damage = [];
    const style = { look, orientation, coordinates: session.coordinates === "true" };
    game.configure({ opponent, first, style, valuesShown: session.values === "all" });

    const isSameGame = start === this.opening?.start && line.join() === game.line.join();
    if (!isSameGame) {
      this.opening = sceneOf(start);
      game.load(this.opening);
      const isPreset = presetsOf(this.family).some(([preset]) => preset === this.opening.start);
      this.#rule = isPreset ? "normal" : ruleOf(this.opening);
    }
    // Other views of the same game, such as a tree with the reader's labels, are not disturbed.
    if (at !== game.at || line.length !== game.line.length) game.resume(line, at);

    this.#editing = edit !== undefined;
    if (this.#editing && edit !== this.#draft?.text) this.#draw(new Draft(this.#origin, edit));
  }

  /** Saves each version of a drawing. One that only retouches the last takes its place. */
  #draw(draft: Draft): void {
    let [scene, outdated]: [Scene, SavedGame | undefined] = [draft.scene, undefined];
    this.#draft = draft;
    draft.subscribe(() => {
      if (draft.scene !== scene) {
        scene = draft.scene;
        const drawing = this.#record(scene, []);
        const isNew = this.saved.add(drawing, draft.retouched ? outdated : undefined);
        outdated = isNew ? drawing : undefined;
      }
      this.#changed();
    });
  }

  #record(start: Scene, line: readonly string[]): SavedGame {
    const { opponent, first } = this.game;
    return { family: familyOf(start), start: start.position, line, opponent, first };
  }

  #change(change: () => void): void {
    this.#changing = true;
    try {
      change();
    } finally {
      this.#changing = false;
    }
    this.#keep();
    this.#changed();
  }

  #changed(): void {
    if (this.#changing) return;
    const link = writeLink(this.session);
    if (link !== this.#written) {
      this.#written = link;
      this.#browser.replace(link);
      this.#keep();
    }
    this.notify();
  }

  #keep(): void {
    const { session, family, view, state } = this;
    for (const name of ["game", `game ${family}`]) this.#bookmarks.set(name, writeLink(session));
    this.#bookmarks.set(`view ${view}`, state);
    if (this.#hasBegun) this.saved.add(this.#record(this.opening, session.line));
  }
}

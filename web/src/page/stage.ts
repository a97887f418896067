import { html, nothing, type TemplateResult } from "lit";
import { NimlabGame } from "../elements/game.ts";
import { reviewPanel, whyPanel } from "../elements/game-panels.ts";
import { treeStateOf } from "../elements/tree-link.ts";
import type { GameState } from "../state/game.ts";
import { keeperIn } from "../state/keeper.ts";
import { pageText } from "../text/page.ts";
import { CHOICES, TreeWork } from "./state/tree-work.ts";

const CONTROLS = "status undo redo restart values moves poset";

/** The game beside its explanations and its tree. Its elements live as long as the page. */
export class Stage {
  readonly board: NimlabGame;
  readonly tree = document.createElement("nimlab-tree");

  readonly #game: GameState;
  /** As in `stage.css`. */
  readonly #wide = matchMedia("(min-width: 1000px)");

  constructor(game: GameState, redraw: () => void) {
    this.#game = game;
    this.board = new NimlabGame(game);
    this.board.id = "game";
    this.tree.setAttribute("for", "game");
    this.tree.setAttribute("direction", "right");
    this.#wide.addEventListener("change", redraw);
    this.#keepTreeWork();
  }

  #keepTreeWork(): void {
    const { tree } = this;
    const work = new TreeWork(keeperIn(() => sessionStorage, "nimlab-tree"));
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // A link opens with the usual view, since Practice would hide the values of its game.
    if (arrival?.type !== "navigate")
      for (const choice of Object.entries(work.choices)) tree.setAttribute(...choice);
    tree.addController({
      hostUpdated() {
        const state = treeStateOf(tree);
        const choices = CHOICES.map((name) => [name, tree.getAttribute(name) ?? undefined]);
        if (state) work.follow(state, Object.fromEntries(choices));
      },
    });
  }

  /** An explanation points at the board, so where there is room it stands beside it. */
  render(): TemplateResult {
    const game = this.#game;
    const { valuesShown, finished } = game;
    const beside = this.#wide.matches && valuesShown;
    this.board.controls = beside ? CONTROLS : `${CONTROLS} why review`;
    const panel = finished ? reviewPanel(game) : game.concealed ? nothing : whyPanel(game);
    const aside = html`<aside aria-labelledby="tree-title">
      ${beside ? html`<div class="explanation">${panel}</div>` : nothing}
      <h2 id="tree-title">${pageText.tree}</h2>${this.tree}</aside>`;
    return html`<div class="stage ${valuesShown ? "" : "alone"}">
      <div class="table">${this.board}</div>${valuesShown ? aside : nothing}</div>`;
  }
}

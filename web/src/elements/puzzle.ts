import { html, nothing, type PropertyDeclarations } from "lit";
import "./surface.ts";
import { boardStyles } from "../boards/styles.ts";
import { rules } from "../engine/index.ts";
import type { Reconstruction } from "../generated/bindings.js";
import { choice, wholeNumber } from "../state/attributes.ts";
import { rulesOf } from "../state/game-sentences.ts";
import { puzzleText } from "../text/puzzle.ts";
import { define, NimlabElement } from "./base.ts";
import { icon } from "./icons.ts";
import { Inquiry } from "./inquiry.ts";
import { PositionElement } from "./position-element.ts";
import { duel } from "./puzzle/duel.ts";
import type { Bench, Exercise } from "./puzzle/exercise.ts";
import { nimber } from "./puzzle/nimber.ts";
import { rebuild } from "./puzzle/rebuild.ts";
import { shortest } from "./puzzle/shortest.ts";
import { puzzleStyles } from "./puzzle/styles.ts";
import { splitPositions, which } from "./puzzle/which.ts";
import { ensureTabStop } from "./roving.ts";

const KINDS = ["move", "which", "nimber", "win", "shortest", "rebuild"] as const;

/** @internal */
export type Kind = (typeof KINDS)[number];

/** An exercise that the solver marks. Nothing is searched before it is needed, so nothing can leak. */
export class NimlabPuzzle extends PositionElement {
  static override styles = [NimlabElement.styles, boardStyles, puzzleStyles];
  static override properties: PropertyDeclarations = { kind: {}, seed: {}, level: {} };

  /** "move", "which", "nimber", "win", "shortest" or "rebuild". */
  declare kind?: string | null;
  /** For "rebuild" without clues: the number of the puzzle to deal. */
  declare seed?: string | null;
  /** For "rebuild" without clues: 1, 2 or 3. */
  declare level?: string | null;

  /** The settings that the exercise was set from. */
  #setFrom = "";
  #inquiry: Inquiry | undefined;
  #exercise: Exercise | undefined;
  #message: { text: string; correct?: boolean } | undefined;
  #tally = { attempts: 0, hints: 0 };
  #solved = false;

  get #kind(): Kind {
    return choice("kind", this.kind, KINDS) ?? "move";
  }

  #reconstruction(): Reconstruction {
    const clues = super.source;
    if (clues) return rules.reconstructionOf(clues);
    const seed = wholeNumber("seed", `${this.seed ?? 1}`, 0, 2 ** 32 - 1);
    return rules.dealReconstruction(seed, wholeNumber("level", `${this.level ?? 1}`, 1, 3));
  }

  /** The two kinds whose text is not one position still have one that stands for them. */
  protected override get source(): string {
    if (this.#kind === "rebuild") return this.#reconstruction().position;
    return this.#kind === "which" ? splitPositions(super.source)[0] : super.source;
  }

  #clear(): void {
    this.#inquiry?.close();
    this.#inquiry = this.#exercise = this.#message = undefined;
    this.#solved = false;
  }

  #set(inquiry: Inquiry): Exercise {
    const kind = this.#kind;
    const say = (text: string, correct?: boolean): void => {
      this.#message = { text, correct };
      this.requestUpdate();
    };
    const bench: Bench = {
      host: this,
      inquiry,
      say,
      isSolved: () => this.#solved,
      attempt: (work) => void work.catch((error) => this.fail(error)),
      mark: (correct, text) => {
        this.#solved = correct;
        this.#tally.attempts++;
        say(text, correct);
        this.emit("nimlab-answer", { kind, correct, ...this.#tally });
      },
    };
    if (kind === "which") return which(bench, super.source);
    if (kind === "rebuild") return rebuild(bench, this.#reconstruction());
    if (!this.scene.moveCount) throw new Error(puzzleText.finished);
    if (kind === "nimber") return nimber(bench);
    return kind === "shortest" ? shortest(bench) : duel(bench, kind);
  }

  #hint(): void {
    if (this.#solved || this.#inquiry?.busy) return;
    const hint = this.#exercise?.hint();
    if (hint) this.#tally.hints++;
    hint?.catch((error) => this.fail(error));
  }

  #restart(): void {
    this.#clear();
    this.requestUpdate();
  }

  protected override view(): unknown {
    const from = JSON.stringify([this.#kind, super.source, this.moves, this.seed, this.level]);
    if (from !== this.#setFrom) {
      this.#clear();
      this.#setFrom = from;
      this.#tally = { attempts: 0, hints: 0 };
    }
    this.#inquiry ??= new Inquiry(this);
    this.#exercise ??= this.#set(this.#inquiry);
    const exercise = this.#exercise;
    const { text, correct } = this.#message ?? {};
    const verdict = correct ? puzzleText.right : puzzleText.wrong;
    const isOneGame = ["move", "win", "nimber"].includes(this.#kind);
    return html`<div class="card" part="card" role="group" aria-labelledby="prompt">
      <p class="prompt" id="prompt" part="prompt">${exercise.prompt()}</p>
      ${isOneGame ? html`<p class="note">${rulesOf(this.scene, this.boardStyle.look)}</p>` : nothing}
      ${exercise.figure()}
      <div class="row actions screen-only" part="controls">
        ${exercise.actions()}
        <span class="aside">
          <button class="quiet" aria-disabled=${this.#solved} @click=${this.#hint}>${puzzleText.hint}</button>
          <button class="quiet" @click=${this.#restart}>${icon("restart")}${puzzleText.again}</button>
        </span>
      </div>
      <p class="feedback ${correct === undefined ? "" : correct ? "right" : "wrong"}" part="feedback"
        role="status">${correct === undefined ? nothing : html`<b>${verdict}</b>`} ${text}</p>
      ${this.#inquiry.status()}
    </div>`;
  }

  protected override updated(): void {
    if (this.failed) this.#clear();
    ensureTabStop(this.renderRoot);
  }
}

define("nimlab-puzzle", NimlabPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-puzzle": NimlabPuzzle;
  }
}

import type { Mark } from "../boards/layout.ts";
import { adviceOn, type Reasons, reasonsOf } from "../boards/reasons.ts";
import { footprints, overlap, type Scene, type Spot } from "../boards/scene.ts";
import { rules } from "../engine/index.ts";
import type { GameState } from "./game.ts";
import { Inquiry } from "./inquiry.ts";
import { Store } from "./store.ts";
import { type Answer, Answers } from "./why-answers.ts";
import { SeriesValues } from "./why-series.ts";
import { type Correction, TermValues } from "./why-terms.ts";

/** Up to this many moves, the analysis of any position lists them all. */
const ALWAYS_LISTED = 100;

/** Why the position of a game has its value. It follows the game while it is in a page. */
export class WhyState extends Store {
  scene!: Scene;
  reasons!: Reasons;

  readonly terms = this.own(new TermValues());
  readonly series = this.own(new SeriesValues());
  /** Where no theorem explains the position: the answers in the P-position at hand or one move on. */
  readonly replies = this.own(new Answers());

  readonly #game: GameState;
  readonly #moves = this.own(new Inquiry());
  readonly #best = this.own(new Inquiry());
  readonly #pointed = this.own(new Answers());
  /** A winning move, where there are too many moves to list. */
  #hint: string | undefined;
  /** What the reader points at in the panel. */
  #focus: Mark[] = [];
  #previewed: string | null = null;
  #leave: (() => void)[] = [];

  constructor(game: GameState) {
    super();
    this.#game = game;
    this.subscribe(() => this.#settle());
    this.presenceChanged();
  }

  get outcome(): "P" | "N" | null {
    return this.#moves.found?.outcome ?? null;
  }

  /** The moves that are proved to win. */
  get winning(): string[] {
    const listed = this.#moves.found?.moves?.filter(({ outcome }) => outcome === "P") ?? [];
    const named = this.reasons.advice?.move ?? this.#hint;
    return listed.length ? listed.map(({ move }) => move) : named ? [named] : [];
  }

  get knowsEveryMove(): boolean {
    return !!this.#moves.found?.moves?.every(({ outcome }) => outcome);
  }

  get correction(): Correction | undefined {
    const [move] = this.winning;
    return move ? this.terms.correction(this.scene.position, move) : undefined;
  }

  /** Whether an argument of the game's own names the way to win. */
  get hasTheorem(): boolean {
    const { terms, areRegions, advice, marked } = this.reasons;
    return !!advice || marked.length > 0 || terms.length > (areRegions ? 1 : 0);
  }

  /** The nimbers of the options, ascending, and their mex, once the game has proved them all. */
  get mex(): { values: number[]; value: number } | undefined {
    const { position, moves, grundy: value = null } = this.#game.analysis ?? {};
    const values = [...new Set(moves?.map(({ grundy }) => grundy ?? -1))].sort((a, b) => a - b);
    const isProved = position === this.scene.position && value !== null && values[0] >= 0;
    return isProved ? { values, value } : undefined;
  }

  /** The move pointed at on the board, with its answer once there is one. */
  get exchange(): { move: string; answer: Answer } | undefined {
    const move = this.#previewed;
    const { position, found } = this.#pointed;
    if (!move) return undefined;
    const searched = position === this.scene.position ? found.get(move) : undefined;
    const answer = this.#answerByTheorem(move) ?? searched;
    return answer && { move, answer };
  }

  /** The search whose progress is worth showing. */
  get search(): Inquiry {
    return this.#moves.busy ? this.#moves : this.terms.inquiry;
  }

  focus(marks: Mark[]): void {
    this.#focus = marks;
    this.notify();
  }

  protected override presenceChanged(): void {
    const game = this.#game;
    const isAway = this.presence === "away";
    if (isAway === !this.#leave.length) return;
    for (const leave of this.#leave.splice(0)) leave();
    if (isAway) return void game.highlight([], this);
    const searches = [this.#moves, this.terms.inquiry].map((search) => game.values.join(search));
    this.#leave = [game.subscribe(() => this.#follow()), ...searches];
    this.#follow();
  }

  #follow(): void {
    const { scene, pointed } = this.#game;
    if (scene !== this.scene) {
      [this.scene, this.reasons] = [scene, reasonsOf(scene.position)];
      [this.#focus, this.#hint] = [[], undefined];
      this.recover();
      this.terms.follow(this.reasons);
      this.series.follow(this.reasons);
      this.#moves.watch(scene.position, { moves: true, outcomeOnly: true });
      this.#findHint(scene);
    }
    if (pointed && pointed !== this.#previewed && !this.#answerByTheorem(pointed))
      this.#pointed.ask(scene.position, pointed, scene.misere);
    this.#previewed = pointed;
    this.notify();
  }

  #findHint({ position, moveCount }: Scene): void {
    this.#best.drop();
    if (moveCount <= ALWAYS_LISTED) return;
    this.#best.bestMove(position).then(
      (best) => {
        this.#hint = best?.proved && best.outcome === "N" ? best.move : undefined;
        this.notify();
      },
      (error) => this.fail(error),
    );
  }

  /** In a P-position, the answer that the panel's own argument gives. */
  #answerByTheorem(move: string): Answer | undefined {
    const { advice, answers } = this.reasons;
    let answer = this.outcome === "P" && answers.find(([first]) => first === move)?.[1];
    if (advice && !advice.move) {
      const after = adviceOn(rules.play(this.scene.position, move));
      answer = after.find(({ strategy }) => strategy === advice.strategy)?.move ?? false;
    }
    return answer ? { move: answer } : undefined;
  }

  /** Brings the list of replies and the marks on the board up to date with what is proved. */
  #settle(): void {
    if (!this.#leave.length || this.scene !== this.#game.scene) return;
    const { position, misere } = this.scene;
    const [move] = this.winning;
    const lost = this.outcome === "P" ? position : move && rules.play(position, move);
    this.replies.list(this.hasTheorem ? undefined : lost, misere);

    const { terms, areRegions, marked } = this.reasons;
    const regions = areRegions && terms.length > 1 ? terms : [];
    const marks: Mark[] = regions.map(({ spots, kind }) => ({ spots, tone: kind }));
    if (marked.length) marks.push({ spots: marked, tone: 1 });
    const { exchange } = this;
    if (typeof exchange?.answer === "object") {
      const answer = exchange.answer.move;
      if (liesAlike(position, exchange.move, answer)) marks.push({ move: answer, tone: "focus" });
    } else if (move && this.hasTheorem && !this.#focus.length && !this.#game.thinking)
      marks.push({ move, tone: "win" });
    this.#game.highlight([...marks, ...this.#focus], this);
  }
}

/** Whether `answer` begins at the same piece before `move` as after it. From one heap it does not. */
function liesAlike(position: string, move: string, answer: string): boolean {
  const [own, other] = footprints(position, [move, answer]);
  const beginsIn = ([first]: Spot[], spots: Spot[]): boolean =>
    spots.some((spot) => overlap(spot, { ...first, length: 1 }));
  if (!other.length) return false;
  if (!beginsIn(own, other) && !beginsIn(other, own)) return true;
  return rules.play(position, answer) === rules.play(rules.play(position, move), answer);
}

import { html, nothing, type TemplateResult } from "lit";
import type { Mark } from "../boards/layout.ts";
import type { Scene } from "../boards/scene.ts";
import { rules, startJob } from "../engine/index.ts";
import { startProving, type Values } from "../engine/values.ts";
import type { Advice, Reasons } from "../generated/bindings.js";
import { Inquiry, SMALL_BUDGET_MS } from "../state/inquiry.ts";
import { whyText } from "../text/why.ts";
import { define } from "./base.ts";
import { statusOf } from "./search-status.ts";
import { tie } from "./store-controller.ts";
import { nimColumns, sumColumns } from "./why/columns.ts";
import { Panel } from "./why/panel.ts";
import { regionMarks, regionTable } from "./why/regions.ts";
import { theftBoards } from "./why/theft.ts";

const MOST_MOVES_LISTED = 24;
/** A region's label is a side matter, and gets little time before the reader is asked. */
const LABEL_BUDGET_MS = 300;

/** The reason behind the value of a game's position, tied to its board by highlighting. */
export class Why extends Panel {
  /** The values of the position's regions or parts, and the regions' labels. */
  values: Values = new Map();
  lengths = new Map<string, number[] | null>();

  #live = tie(this, new Inquiry());
  #inquiry = tie(this, new Inquiry());
  #explained: Scene | undefined;
  #reasons!: Reasons;
  #advice: Advice | undefined;
  /** What the reader points at, here or on the board, and the answer to that. */
  #pointed: Mark[] = [];
  #answer = "";
  #previewed: string | null = null;
  #leave: (() => void)[] = [];

  point(marks: Mark[]): void {
    this.#pointed = marks;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const searches = [this.#live, this.#inquiry];
    this.#leave = searches.map((search) => this.game.values.join(search));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const leave of this.#leave) leave();
    this.game.highlight([], this);
  }

  #followPointer(): void {
    const move = this.game.pointed;
    if (move === this.#previewed || this.#explained !== this.game.scene) return;
    this.#previewed = move;
    const answer = move && this.#answerTo(move);
    this.#answer = answer ? whyText.answer(move, answer) : "";
    this.point(answer ? [{ move: answer, tone: "focus" }] : []);
  }

  #answerTo(move: string): string | null | undefined {
    const paired = this.#reasons.regions?.answers.find((pair) => pair.move === move);
    const advice = this.#advice;
    if (!advice || advice.move) return paired?.answer;
    const after = rules.advice(rules.play(this.scene.position, move));
    return after.find(({ strategy }) => strategy === advice.strategy)?.move;
  }

  protected override willUpdate(): void {
    const { scene } = this;
    if (scene === this.#explained) return void this.#followPointer();
    this.#explained = scene;
    this.#reasons = rules.reasons(scene.position);
    this.#advice = rules.advice(scene.position).at(-1);
    this.#pointed = [];
    this.#answer = "";
    this.recover();
    this.#valuePieces().catch((error) => this.fail(error));
  }

  protected override updated(): void {
    const { regions, columns } = this.#reasons;
    const move = columns?.correction?.move ?? this.#advice?.move;
    const standing: Mark[] =
      move && !this.#pointed.length && !this.game.thinking ? [{ move, tone: "win" }] : [];
    const marks = [...regionMarks(regions?.pieces ?? []), ...standing, ...this.#pointed];
    if (this.isConnected && this.#explained === this.game.scene) this.game.highlight(marks, this);
  }

  get #isSum(): boolean {
    return this.scene.parts.length > 1 && !this.#reasons.entangled;
  }

  async #valuePieces(): Promise<void> {
    const regions = this.#reasons.regions?.pieces.map(({ position }) => position) ?? [];
    const pieces = this.#isSum ? this.scene.parts.map(({ position }) => position) : regions;
    this.values = new Map([...this.values].filter(([position]) => pieces.includes(position)));
    this.lengths = new Map([...this.lengths].filter(([position]) => regions.includes(position)));
    const redraw = (): void => this.requestUpdate();
    for (let patient = false; ; patient = true) {
      let finished = await this.#inquiry.run(
        (job) => startProving(pieces, this.values, job, redraw),
        patient ? Infinity : SMALL_BUDGET_MS,
      );
      for (const position of regions) {
        if (this.lengths.has(position) || this.#inquiry.stopped) continue;
        const { status, value } = await this.#inquiry.run(
          (job) => startJob<number[]>(["lengthsJob", position], job),
          patient ? Infinity : LABEL_BUDGET_MS,
        );
        if (status === "out-of-time") finished = false;
        else this.lengths.set(position, value);
        redraw();
      }
      redraw();
      if (finished && !this.#inquiry.stopped) return;
      await this.#inquiry.stall("out-of-time");
    }
  }

  #winningMoves(winning: string[]): TemplateResult | typeof nothing {
    const { outcome, moves } = this.#live.found ?? {};
    if (!outcome) return nothing;
    const sentence = (outcome === "P" ? whyText.allLose : whyText.someWin)(
      this.word("P"),
      this.word("N"),
    );
    const chips = winning.slice(0, MOST_MOVES_LISTED).map((move) => {
      const [show, hide] = [() => this.point([{ move, tone: "win" }]), () => this.point([])];
      return html`<button @pointerenter=${show} @click=${show} @focus=${show} @pointerleave=${hide} @blur=${hide}>${move}</button>`;
    });
    const all = !!moves?.every((option) => option.outcome);
    const rest = winning.length - chips.length;
    return html`<p>${sentence}</p>
      ${chips.length ? html`<p class="row">${whyText.winning(winning.length, all)}${chips}${rest ? whyText.others(rest) : nothing}</p>` : nothing}`;
  }

  #strategy({ strategy, move }: Advice): TemplateResult {
    const { name, rule } = whyText.strategies[strategy];
    return html`<p><b>${name}.</b> ${rule} ${move ? whyText.follow(move) : whyText.balanced}</p>`;
  }

  protected override view(): TemplateResult {
    const { position, winner } = this.scene;
    this.#live.watch(position, { moves: true, outcomeOnly: true });
    if (winner) return html`<p class="panel">${whyText.over}</p>`;
    const { columns, regions, entangled, theft } = this.#reasons;
    const advice = this.#advice;
    const found = this.#live.found?.moves
      ?.filter(({ outcome }) => outcome === "P")
      .map(({ move }) => move);
    const winning = found?.length ? found : advice?.move ? [advice.move] : [];
    const answers = regions?.answers.length || (advice && !advice.move);
    return html`<div class="panel">
      ${this.#winningMoves(winning)} ${advice ? this.#strategy(advice) : nothing}
      ${columns ? nimColumns(this, columns) : nothing}
      ${this.#isSum ? sumColumns(this, winning[0]) : nothing}
      ${regions ? regionTable(this, regions.pieces) : nothing}
      ${answers ? html`<p class="note" role="status">${this.#answer || whyText.point}</p>` : nothing}
      ${theft ? theftBoards(this, theft, winning) : nothing}
      ${entangled ? html`<p>${whyText.entangled}</p>` : nothing}
      ${statusOf(this.game.values.speakingFor(this.#live.busy ? this.#live : this.#inquiry))}
    </div>`;
  }
}

define("nimlab-why", Why);

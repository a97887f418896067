import type { Analysis, BestMove } from "../api/types.ts";
import type { Scene } from "../boards/scene.ts";
import { startProving } from "../engine/values.ts";
import type { Still } from "../picture/layers.ts";
import type { Size } from "../picture/model.ts";
import type { Figure } from "../tree/figure.ts";
import { type Growth, OPTIONS_AT_ONCE, readOptions, USUAL } from "../tree/growth.ts";
import { branchesOf, type Edge, outline, type Shown, trailTo } from "../tree/outline.ts";
import { type Label, treePicture } from "../tree/paint.ts";
import { Inquiry, SMALL_BUDGET_MS } from "./inquiry.ts";
import { Store } from "./store.ts";
import { Layouts } from "./tree-layouts.ts";
import { Lesson } from "./tree-lesson.ts";
import type { Family } from "./tree-reasons.ts";
import { attributesOf, isLesson, type TreeSettings, titleOf } from "./tree-settings.ts";
import { type Browsing, MOST_LISTED, Subject } from "./tree-subject.ts";

/** One answer in a practice tree. `attempts` counts those for this node. */
export interface TreeAnswer {
  position: string;
  answer: string;
  correct: boolean;
  attempts: number;
  labelled: number;
  of: number;
}

export interface TreeListeners {
  onAnalysis?(analysis: Analysis): void;
  onAnswer?(answer: TreeAnswer): void;
}

/** How many positions keep their opened nodes and labels, for a reader who comes back to one. */
const MOST_SUBJECTS = 8;
const REDRAW_MS = 80;

/** A game tree being read: what is open, selected, proved and labelled. Views read it after `show`. */
export class TreeState extends Store {
  roots!: Scene[];
  settings!: TreeSettings;
  /** Breadth first. */
  shown: Shown[] = [];
  /** Whether the tree is still to change its shape. */
  growing = false;
  lesson: Lesson | undefined;
  /** The latest answer, until the reader turns to another node. */
  feedback: { to: Shown; answer: "P" | "N" | number; correct: boolean } | undefined;
  readonly inquiry = this.own(new Inquiry());

  readonly #listeners: TreeListeners;
  readonly #subjects = new Map<string, Subject>();
  readonly #layouts = new Layouts();
  #subject!: Subject;
  #browsing!: Browsing;
  #growth!: Growth;
  #task = new AbortController();
  #redraw: ReturnType<typeof setTimeout> | undefined;
  #announced: (Analysis | undefined)[] = [];

  constructor(listeners: TreeListeners = {}) {
    super();
    this.#listeners = listeners;
  }

  get selected(): Shown {
    return this.shown.find(({ node }) => node === this.#browsing.selected) ?? this.shown[0];
  }

  /** The limit that has kept something closed, if any. */
  get cut(): Growth["cut"] {
    return this.#growth.cut;
  }

  /** Whether the reader has opened or closed any node. */
  get explored(): boolean {
    return this.#browsing.chosen.size > 0;
  }

  /** Why the selected node has no value, if more time would not help. */
  get beyondReach(): "too-large" | "out-of-memory" | undefined {
    const status = this.#subject.values.get(this.selected.node.position)?.status;
    return status === "too-large" || status === "out-of-memory" ? status : undefined;
  }

  /**
   * Returns whether this is another tree than before. It is cheap to repeat, and does not notify.
   * Throws on a wrong move in `branches`.
   */
  show(roots: Scene[], settings: TreeSettings): boolean {
    const key = [
      settings.merge,
      ...roots.flatMap(({ start, moves }) => [start, moves.join(" ")]),
    ].join("\n");
    const subject = this.#subjects.get(key) ?? new Subject(roots, settings);
    const browsing = subject.browsing(settings);
    this.#subjects.delete(key);
    this.#subjects.set(key, subject);
    if (this.#subjects.size > MOST_SUBJECTS) this.#subjects.delete([...this.#subjects.keys()][0]);

    if (subject !== this.#subject) this.roots = roots;
    const isNew = browsing !== this.#browsing;
    const needsValues = settings.values !== this.settings?.values;
    [this.settings, this.#subject, this.#browsing] = [settings, subject, browsing];
    if (isNew) {
      const nodes = new Map(subject.graph.roots.map((root) => [root, []]));
      this.#announced = [];
      this.#take({ nodes, steps: new Map(), decided: new Set(), cut: null }, false);
    }
    if (isNew || needsValues) {
      this.feedback = undefined;
      this.#grow();
    }
    return isNew;
  }

  /** What the reader may see of a node's value. Paper has no Next button, so it has all the steps. */
  label(shown: Shown, onPaper = false): Label | undefined {
    const { mode, values } = this.settings;
    const isHidden = isLesson(mode) && (this.lesson?.hides(shown) ?? true);
    if (values === "none" || (isHidden && !(onPaper && mode === "steps"))) return undefined;
    return this.#subject.proved(shown.node);
  }

  family(shown: Shown): Family {
    return this.#subject.family(shown);
  }

  /**
   * Selects a node as reached by `edge`, or else from the nearest of its parents on the line to the
   * node that was selected. A merged node then shows the twin at the end of that line.
   */
  select(shown: Shown, edge?: Edge): void {
    const before = this.selected;
    const line = [...trailTo(before).map(({ from }) => from), before].reverse();
    const via = edge ?? line.flatMap((from) => shown.above.filter((each) => each.from === from))[0];
    const turns = !!via && via !== shown.via && (!!edge || !line.includes(shown));
    if (shown === before && !turns) return;
    this.#browsing.selected = shown.node;
    this.feedback = undefined;
    if (turns) {
      this.#browsing.via.set(shown.node, via.from.node);
      this.#take(this.#growth, !!this.lesson);
    }
    if (!this.growing && shown.more) this.#attempt(this.#prove());
    this.notify();
  }

  /** Opens a closed node, or closes an open one. In a lesson that would give its label away. */
  toggle(shown: Shown): void {
    if (!isLesson(this.settings.mode)) this.#choose(shown, shown.options.length ? 0 : USUAL);
  }

  showMore(shown: Shown): void {
    this.#choose(shown, shown.options.length + OPTIONS_AT_ONCE);
  }

  /** Gives the first `count` nodes of the lesson their labels, and the others none. */
  labelFirst(count: number): void {
    this.lesson?.labelFirst(count);
    this.feedback = undefined;
    this.#browsing.selected = this.lesson?.order[Math.max(count - 1, 0)]?.node;
    this.notify();
  }

  /** Selects the next node to be labelled. */
  resume(): void {
    this.#browsing.selected = this.lesson?.next?.node ?? this.#browsing.selected;
    this.notify();
  }

  /** Whether a label for the selected node can be marked now: all that it rests on is proved. */
  get isAsking(): boolean {
    const { selected, settings } = this;
    const isProved = ({ node }: Shown): boolean => {
      const label = this.#subject.proved(node);
      return !!label && (settings.values === "outcome" || label.grundy !== null);
    };
    const isDue = settings.mode === "practice" && !!this.lesson?.isDue(selected);
    return isDue && isProved(selected) && selected.options.every(({ to }) => isProved(to));
  }

  answer(answer: "P" | "N" | number): void {
    const { selected, lesson } = this;
    if (!lesson || !this.isAsking) return;
    const truth = this.#subject.proved(selected.node);
    const correct = answer === (typeof answer === "number" ? truth?.grundy : truth?.outcome);
    const attempts = lesson.record(selected, correct);
    this.feedback = { to: selected, answer, correct };
    if (correct) this.resume();
    else this.notify();
    const progress = { labelled: lesson.done, of: lesson.order.length };
    this.#listeners.onAnswer?.({
      position: selected.position,
      answer: `${answer}`,
      correct,
      attempts,
      ...progress,
    });
  }

  /** The tree laid out for a room, by default the last one. */
  figure(room?: Size): Figure {
    return this.#layouts.whole(this, room);
  }

  /** The selected node and its options alone, laid out to fill a room. */
  closeUp(room: Size): Figure {
    return this.#layouts.closeUp(this, room);
  }

  /** The whole tree as it shows, with no label that is hidden. */
  picture(): Still {
    return {
      ...treePicture(this.figure(), (shown) => this.label(shown), !!this.cut),
      title: titleOf(this.roots),
    };
  }

  /** The attributes of a tree that shows just the branches that are open here, in their order. */
  attributes(): Record<string, string> {
    const { chosen, favoured, via, plan } = this.#browsing;
    const isAsGiven =
      !chosen.size &&
      !favoured.size &&
      [...via].every(([node, from]) => plan?.via.get(node) === from);
    const settings = {
      ...this.settings,
      direction: this.settings.direction ?? this.#layouts.direction,
    };
    if (isAsGiven) return attributesOf(this.roots, settings);
    const branches = branchesOf(this.shown);
    return attributesOf(this.roots, {
      ...settings,
      branches,
      depth: branches ? settings.depth : 0,
    });
  }

  #choose(shown: Shown, count: number): void {
    if (!shown.node.moves) return;
    this.select(shown);
    this.#browsing.chosen.set(shown.node, count);
    this.#grow();
    this.notify();
  }

  #take(growth: Growth, isGrown: boolean): void {
    this.#growth = growth;
    this.shown = outline(this.#subject.graph, growth, this.#browsing.via);
    const teaches = isGrown && isLesson(this.settings.mode);
    this.lesson = teaches ? new Lesson(this.shown, this.#subject.work(this.settings)) : undefined;
    this.#browsing.selected ??= this.lesson?.next?.node;
  }

  #grow(): void {
    this.#task.abort();
    this.#task = new AbortController();
    this.inquiry.drop();
    this.recover();
    this.growing = true;
    const { signal } = this.#task;
    const search = (position: string): Promise<BestMove | null> =>
      this.inquiry.result(["bestMoveJob", position, true]);
    this.#attempt(
      this.#subject.grow(this.settings, search, signal).then((growth) => {
        signal.throwIfAborted();
        this.#take(growth, true);
        this.growing = false;
        this.notify();
        return this.#prove();
      }),
    );
  }

  /** Values the nodes shown, and the options of the selected one even while it is closed. */
  async #prove(): Promise<void> {
    if (this.settings.values === "none") return;
    const [{ signal }, { graph, values }, { node }] = [this.#task, this.#subject, this.selected];
    await readOptions(graph, node, MOST_LISTED);
    signal.throwIfAborted();
    const nodes = [...this.#growth.nodes.keys(), ...[...node.options.keys()].slice(0, MOST_LISTED)];
    const positions = nodes.map(({ position }) => position);
    const outcomeOnly = this.settings.values === "outcome";
    const notifySoon = (): void => {
      this.#redraw ??= setTimeout(() => {
        this.#redraw = undefined;
        this.notify();
      }, REDRAW_MS);
    };
    for (let budgetMs = SMALL_BUDGET_MS; ; budgetMs = Infinity) {
      const finished = await this.inquiry.run(
        (job) => startProving(positions, values, { ...job, outcomeOnly }, notifySoon),
        budgetMs,
      );
      const regrows = this.#favourWinningMoves();
      this.notify();
      this.#announce();
      if (regrows || finished || signal.aborted) return;
      await this.inquiry.stall("out-of-time");
    }
  }

  #announce(): void {
    const { graph, values } = this.#subject;
    const before = this.#announced;
    this.#announced = graph.roots.map(({ position }) => values.get(position));
    for (const analysis of this.#announced) {
      if (analysis && !before.includes(analysis)) this.#listeners.onAnalysis?.(analysis);
    }
  }

  /** Beside a game, no winning move stays behind "n more", unless the reader has begun to explore. */
  #favourWinningMoves(): boolean {
    const [{ mode, follows, branches }, { favoured, selected }, [root]] = [
      this.settings,
      this.#browsing,
      this.shown,
    ];
    if (!follows || mode !== "explore" || branches || selected || favoured.size) return false;
    const wins = [...root.node.options.keys()].filter(
      (node) => this.#subject.proved(node)?.outcome === "P",
    );
    if (!root.options.length || wins.every((node) => this.#growth.nodes.has(node))) return false;
    for (const node of wins) favoured.add(node);
    this.#grow();
    return true;
  }

  #attempt(work: Promise<void>): void {
    work.catch((error: Error) => error.name === "AbortError" || this.fail(error));
  }
}

/** The state of one tree on a page: what is open, what is selected, and what is proved. */

import type { Analysis, BestMove } from "../../api/types.ts";
import { CELL } from "../../boards/layout.ts";
import { picture } from "../../boards/picture.ts";
import type { Scene } from "../../boards/scene.ts";
import { startProving, type Values } from "../../engine/values.ts";
import type { Box } from "../../picture/model.ts";
import { type Figure, figureOf, type Pictures } from "../../tree/figure.ts";
import { Graph, type GraphNode } from "../../tree/graph.ts";
import {
  OPTIONS_AT_ONCE,
  type Outline,
  outline,
  readOptions,
  type Shown,
} from "../../tree/outline.ts";
import type { NimlabElement } from "../base.ts";
import { Inquiry } from "../inquiry.ts";
import { SMALL_BUDGET_MS } from "../live-analysis.ts";
import { isLesson, type Settings } from "./settings.ts";

/** The most options whose values are listed for the selected node. */
export const MOST_LISTED = 100;
/** A picture larger than this counts as several nodes, since it takes as much longer to draw. */
const PLAIN_AREA = 100 * CELL * CELL;
const REDRAW_MS = 80;
/** Fewer options than this are all in view. */
const MANY_OPTIONS = 7;

/** Serves one root, one way of merging and one mode. */
export class Explorer {
  readonly values: Values = new Map();
  readonly inquiry: Inquiry;
  /** Whether the figure is still to change its shape. */
  growing = false;
  outline: Outline;

  readonly #host: NimlabElement;
  readonly #scene: Scene;
  readonly #graph: Graph;
  readonly #chosen = new Map<GraphNode, number>();
  readonly #bestMoves = new Map<string, BestMove | null>();
  #selected: GraphNode;
  #settings: Settings;
  #pictures: Pictures = new WeakMap();
  #figure: Figure | undefined;
  #growth = new AbortController();
  #centred = false;
  #redraw: number | undefined;
  #announced: Analysis | undefined;

  constructor(host: NimlabElement, scene: Scene, settings: Settings) {
    this.#host = host;
    this.#scene = scene;
    this.#settings = settings;
    this.#graph = new Graph(scene.position, settings.merge);
    const node = this.#graph.root;
    this.#selected = node;
    this.outline = { shown: [{ node, level: 0, options: [], more: node.moves }], capped: false };
    this.inquiry = new Inquiry(host);
    this.#grow();
  }

  get selected(): Shown {
    const { shown } = this.outline;
    return shown.find(({ node }) => node === this.#selected) ?? shown[0];
  }

  get selectedBox(): Box {
    return this.figure.nodes[this.outline.shown.indexOf(this.selected)].box;
  }

  get figure(): Figure {
    const { board, direction, compact, values } = this.#settings;
    const { start, moves: played } = this.#scene;
    const word = Math.max(this.#host.word("P").length, this.#host.word("N").length);
    const captionLength = { nimber: word + 4, outcome: word, none: 0 }[values];
    this.#figure ??= figureOf(
      this.outline.shown,
      { start, played, board, direction, compact, captionLength },
      this.#pictures,
    );
    return this.#figure;
  }

  /** Takes up other looks, which leave open what is open. */
  restyle(settings: Settings): void {
    this.#settings = settings;
    this.#pictures = new WeakMap();
    this.#figure = undefined;
  }

  select(node: GraphNode): void {
    if (node === this.#selected) return;
    this.#selected = node;
    this.#host.requestUpdate();
    if (!this.growing) this.#attempt(this.#prove());
  }

  /** Opens a closed node, or closes an open one. */
  toggle(shown: Shown): void {
    this.#choose(shown, shown.options.length ? 0 : OPTIONS_AT_ONCE);
  }

  showMore(shown: Shown): void {
    this.#choose(shown, shown.options.length + OPTIONS_AT_ONCE);
  }

  close(): void {
    this.#growth.abort();
    this.inquiry.close();
  }

  #choose({ node }: Shown, count: number): void {
    // In a lesson, closing a node would give its label away.
    if (isLesson(this.#settings.mode) || !node.moves) return;
    this.#selected = node;
    this.#chosen.set(node, count);
    this.#grow();
  }

  #grow(): void {
    this.#growth.abort();
    this.#growth = new AbortController();
    this.inquiry.drop();
    this.growing = true;
    const { signal } = this.#growth;
    const { depth, maxNodes, mode } = this.#settings;
    const { width, height } = picture(this.#scene, { thumbnail: true });
    const grown = outline(this.#graph, {
      depth,
      maxNodes: maxNodes / Math.max(1, (width * height) / PLAIN_AREA),
      chosen: this.#chosen,
      bestMove: mode === "strategy" ? (position) => this.#bestMove(position) : undefined,
      signal,
    });
    this.#attempt(
      grown.then((result) => {
        signal.throwIfAborted();
        this.outline = result;
        this.growing = false;
        this.#figure = undefined;
        this.#host.requestUpdate();
        return this.#prove();
      }),
    );
  }

  async #bestMove(position: string): Promise<BestMove | null> {
    const best =
      this.#bestMoves.get(position) ??
      (await this.inquiry.result<BestMove | null>(["bestMoveJob", position, true]));
    this.#bestMoves.set(position, best);
    return best;
  }

  /** Values the nodes shown, and the options of the selected one even while it is closed. */
  async #prove(): Promise<void> {
    if (this.#settings.values === "none") return;
    const { signal } = this.#growth;
    const { node } = this.selected;
    await readOptions(this.#graph, node, MOST_LISTED);
    signal.throwIfAborted();
    const nodes = [...this.outline.shown, ...node.options.slice(0, MOST_LISTED)];
    const positions = nodes.map((each) => each.node.position);
    const outcomeOnly = this.#settings.values === "outcome";
    const redrawSoon = (): void => {
      this.#redraw ??= setTimeout(() => {
        this.#redraw = undefined;
        this.#host.requestUpdate();
      }, REDRAW_MS);
    };
    for (let budgetMs = SMALL_BUDGET_MS; ; budgetMs = Infinity) {
      const finished = await this.inquiry.run(
        (job) => startProving(positions, this.values, { ...job, outcomeOnly }, redrawSoon),
        budgetMs,
      );
      this.#host.requestUpdate();
      const root = this.values.get(this.#graph.root.position);
      if (root !== this.#announced) this.#host.emit("nimlab-analysis", root);
      this.#announced = root;
      if (this.#centreWinningMoves() || finished) return;
      await this.inquiry.stall("out-of-time");
    }
  }

  /** Beside a game, puts the winning moves next to the root, unless the reader has begun to explore. */
  #centreWinningMoves(): boolean {
    const { root } = this.#graph;
    const { mode, follows } = this.#settings;
    if (!follows || mode !== "explore" || this.#selected !== root || this.#chosen.size)
      return false;
    const wins = root.options.filter(({ node }) => this.values.get(node.position)?.outcome === "P");
    const others = root.options.filter((option) => !wins.includes(option));
    if (this.#centred || !wins.length || root.options.length < MANY_OPTIONS) return false;
    const middle = Math.max(0, Math.min(root.options.length, OPTIONS_AT_ONCE) - wins.length) >> 1;
    root.options = [...others.slice(0, middle), ...wins, ...others.slice(middle)];
    this.#centred = true;
    this.#grow();
    return true;
  }

  #attempt(work: Promise<void>): void {
    work.catch((error: Error) => error.name === "AbortError" || this.#host.fail(error));
  }
}

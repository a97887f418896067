/** Labelling a tree from the leaves up, either as a show or as an exercise. */

import { html, nothing, type TemplateResult } from "lit";
import { treeText } from "../../text/tree.ts";
import type { GraphNode } from "../../tree/graph.ts";
import { fromLeavesUp, type Shown } from "../../tree/outline.ts";
import { icon } from "../icons.ts";
import type { NimlabTree } from "../tree.ts";
import { mexStrip, movesTo, reason } from "./reason.ts";

export class Lesson {
  readonly #tree: NimlabTree;
  /** The nodes that have all their options in the tree. The others' labels are given. */
  readonly #order: Shown[];
  readonly #unlabelled = new Set<GraphNode>();
  #slips = 0;
  #feedback: { correct: boolean; text: string } | undefined;

  constructor(tree: NimlabTree, root: Shown) {
    this.#tree = tree;
    this.#order = fromLeavesUp(root).filter(({ more }) => !more);
    this.#labelFirst(0);
  }

  hides(node: GraphNode): boolean {
    return this.#unlabelled.has(node);
  }

  render(selected: Shown): TemplateResult {
    const total = this.#order.length;
    const done = total - this.#unlabelled.size;
    if (!total) return html`<p>${treeText.nothingToLabel}</p>`;
    const progress = html`<span class="note screen-only">${treeText.progress(done, total)}</span>`;
    const button = (label: unknown, count: number, style = ""): TemplateResult => {
      const idle = count === done || count < 0 || count > total;
      return html`<button class=${style} aria-disabled=${idle} @click=${() => idle || this.#labelFirst(count)}>${label}</button>`;
    };
    if (this.#tree.settings.mode === "steps") {
      const { node } = selected;
      const told = this.hides(node) ? treeText.begin : this.#explain(selected);
      return html`<div class="row screen-only">
          ${button([icon("previous"), treeText.back], done - 1)}
          ${button([treeText.next, icon("next")], done + 1, "primary")}
          ${done < total ? button(treeText.finish, total, "quiet") : button(treeText.again, 0, "quiet")}
          ${progress}
        </div>
        <p role="status">${told}</p>${this.hides(node) || selected.more ? nothing : mexStrip(this.#tree, node)}`;
    }
    const { correct, text } = this.#feedback ?? { text: treeText.begin };
    return html`<div class="row">
        ${done < total ? this.#question(selected) : button(treeText.again, 0, "answer")}${progress}
      </div>
      <p role="status" class=${correct === undefined ? "" : correct ? "right" : "wrong"}>${text}
        ${done < total ? nothing : html`<b>${treeText.finished(this.#slips)}</b>`}</p>`;
  }

  #explain(shown: Shown): string {
    return shown.more ? treeText.given : reason(this.#tree, shown.node);
  }

  #labelFirst(count: number): void {
    const tree = this.#tree;
    this.#unlabelled.clear();
    for (const { node } of this.#order.slice(count)) this.#unlabelled.add(node);
    this.#slips = 0;
    this.#feedback = undefined;
    const current = this.#order[Math.max(count - 1, 0)];
    if (current) tree.explorer.select(current.node);
    tree.requestUpdate();
  }

  #question(shown: Shown): TemplateResult {
    const tree = this.#tree;
    const proved = tree.proved(shown.node);
    const nimbers = tree.settings.values === "nimber";
    if (!this.hides(shown.node)) return html`<p>${this.#explain(shown)}</p>`;
    if (shown.options.some(({ to }) => this.hides(to.node)))
      return html`<p>${treeText.optionsFirst}</p>`;
    if ((nimbers ? proved?.grundy : proved?.outcome) == null)
      return html`<p>${treeText.pending}</p>`;
    if (!nimbers) {
      return html`${treeText.askOutcome}${(["P", "N"] as const).map((outcome) => {
        const answer = (): void =>
          this.#mark(shown, outcome === proved?.outcome, tree.word(outcome));
        return html`<button class="answer" @click=${answer}>${tree.word(outcome)}</button>`;
      })}`;
    }
    const submit = (event: Event): void => {
      const input = (event.currentTarget as Element).querySelector("input") as HTMLInputElement;
      // The same Enter must not go on to press the button that takes the focus at the end.
      event.preventDefault();
      if (!input.reportValidity()) return;
      const answer = input.valueAsNumber;
      const [move] = movesTo(tree, shown.node, answer);
      const hint = move ? treeText.taken(move, answer) : treeText.notLeast;
      input.value = "";
      this.#mark(
        shown,
        answer === proved?.grundy,
        `${answer}`,
        shown.node.moves ? hint : undefined,
      );
    };
    // A form would be blocked in a sandboxed frame.
    return html`<span class="row" @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !isButton(event) && submit(event)}
      @click=${(event: Event) => isButton(event) && submit(event)}>
      <label>${treeText.askNimber} <input class="answer" type="number" min="0" inputmode="numeric" required></label>
      <button class="primary">${treeText.check}</button></span>`;
  }

  #mark({ node }: Shown, correct: boolean, answer: string, hint = reason(this.#tree, node)): void {
    const tree = this.#tree;
    const text = correct
      ? `${treeText.right} ${reason(tree, node)}`
      : `${treeText.wrong(answer)} ${hint}`;
    this.#feedback = { correct, text };
    tree.requestUpdate();
    if (!correct) {
      this.#slips++;
      return;
    }
    this.#unlabelled.delete(node);
    const [next] = this.#unlabelled;
    if (next) tree.explorer.select(next);
    else
      tree.updateComplete.then(() =>
        tree.renderRoot.querySelector<HTMLElement>(".answer")?.focus(),
      );
  }
}

function isButton({ target }: Event): boolean {
  return (target as Element).matches("button");
}

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { misereNote, taskPicture } from "../../figures/exercise.ts";
import { livePicture } from "../../picture/live.ts";
import { boardOptions } from "../../state/board-options.ts";
import { promptOf, rulesIn } from "../../state/exercise/task.ts";
import { Store } from "../../state/store.ts";
import { wordsOf } from "../../state/words.ts";
import { homeworkText as text } from "../../text/homework.ts";
import { currentLanguage } from "../../text/language.ts";
import { type Paper, Papers } from "./papers.ts";
import type { Plan } from "./plan.ts";

function exercise(
  { question, task, solution }: Paper["exercises"][0],
  index: number,
  isKey: boolean,
): TemplateResult {
  const { kind } = task;
  const { look, orientation, words } = question.attributes;
  // On paper a move is written down, so its cells need their names.
  const coordinates = kind !== "which" && kind !== "nimber";
  const style = boardOptions(task.scenes[0], { look, orientation, coordinates });
  const isSameOnPaper = kind === "which" || kind === "nimber" || kind === "shortest";
  const prompt =
    question.prompt || (isSameOnPaper ? promptOf(task, wordsOf(words)) : text[`paper-${kind}`]);
  return html`<li><p class="question"><b>${index + 1}.</b> ${prompt}</p>
    ${isKey ? nothing : html`<p class="note">${[...rulesIn(task, style), ...misereNote(task)].join(" ")}</p>`}
    ${livePicture(solution?.picture?.(style) ?? taskPicture(task, style), task.position)}
    ${isKey ? html`<p class="solution"><b>${solution?.words() ?? text.notKnown}</b></p>` : html`<p class="blank">${text.answerLine}</p>`}
  </li>`;
}

function paper(
  { name, intro }: Plan,
  { student, exercises }: Paper,
  isKey: boolean,
): TemplateResult {
  const owner =
    student || isKey ? html`<p>${student}</p>` : html`<p class="blank">${text.nameLine}</p>`;
  return html`<article class="paper">
    <header class="row"><h2>${isKey ? text.keyOf({ name }) : name}</h2>${owner}</header>
    ${intro && !isKey ? html`<p class="intro">${intro}</p>` : nothing}
    <ol>${exercises.map((it, index) => exercise(it, index, isKey))}</ol>
  </article>`;
}

/** The worksheet and its key, each as it is printed. */
export class PaperView extends Store {
  readonly #papers = this.own(new Papers());
  #names = "";

  view(plan: Plan, isKey: boolean): TemplateResult {
    if (!plan.questions.length) return html`<p>${text.empty}</p>`;
    this.#papers.prepare(plan, this.#names, isKey);
    const { papers, total, problem } = this.#papers;
    const isReady = papers.length === total && !problem;
    const list = ({ target }: Event): void => {
      this.#names = (target as HTMLTextAreaElement).value;
      this.notify();
    };
    return html`<div class="stack narrow">
      <div class="row fields screen-only">
        ${plan.personal ? html`<label class="field wide">${text.students}<textarea rows="3" .value=${this.#names} @change=${list}></textarea></label>` : nothing}
        <button class="primary" aria-disabled=${!isReady} @click=${() => isReady && print()}>${text.print}</button>
        ${papers.length < total ? html`<progress aria-label=${text.preparing} value=${papers.length} max=${total}></progress>` : nothing}
      </div>
      ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
      ${papers.map((it) => guard([it, currentLanguage()], () => paper(plan, it, isKey)))}
    </div>`;
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { until } from "lit/directives/until.js";
import { drawIcon, icon } from "../../elements/icons.ts";
import { taskPicture } from "../../figures/exercise.ts";
import { livePicture } from "../../picture/live.ts";
import { KINDS, readSetting, type Setting } from "../../state/exercise/setting.ts";
import { LONGEST_NAME } from "../../state/homework/file.ts";
import { Marker } from "../../state/homework/marker.ts";
import { Store } from "../../state/store.ts";
import { causeOf, messageOf, WordedError } from "../../text/failure.ts";
import { homeworkText as text } from "../../text/homework.ts";
import { practiceText } from "../../text/lab.ts";
import { type Phrase, say } from "../../text/messages.ts";
import type { Collection, Limit } from "./collection.ts";
import { handOut } from "./hand-out.ts";
import { Opener } from "./opener.ts";
import { LONGEST, type Question } from "./plan.ts";

const LIMITS: Record<Limit, string[]> = { hints: ["0", "1", "2"], attempts: ["1", "2", "3", "5"] };
const ICONS = { up: "M4 12.5l6-6 6 6", down: "M4 7.5l6 6 6-6", remove: "M5 5l10 10M15 5L5 15" };

const entered = ({ target }: Event): string => (target as HTMLInputElement).value;

/** What a list shows of one exercise. */
interface Summary {
  setting?: Setting;
  problem?: Phrase;
  picture?: Promise<unknown>;
}

/** The page on which a teacher puts a sheet together. */
export class SettingView extends Store {
  readonly #collection: Collection;
  readonly #marker = new Marker();
  readonly #summaries = new WeakMap<Question["attributes"], Summary>();
  readonly #opener = this.own(
    new Opener(({ questions, ...rest }) => {
      const wasEmpty = !this.#collection.plan.questions.length;
      this.#collection.add(...questions);
      if (wasEmpty) this.#collection.change(rest);
    }),
  );
  #problem: unknown;

  constructor(collection: Collection) {
    super();
    this.#collection = collection;
  }

  #summary({ attributes }: Question): Summary {
    const summary = this.#summaries.get(attributes) ?? {};
    if (this.#summaries.has(attributes)) return summary;
    this.#summaries.set(attributes, summary);
    try {
      summary.setting = readSetting(attributes);
      summary.picture = this.#marker
        .task(summary.setting)
        .then((task) => task && livePicture(taskPicture(task, {}), task.position), causeOf);
    } catch (error) {
      summary.problem = () => causeOf(error);
    }
    return summary;
  }

  #question(question: Question, index: number): TemplateResult {
    const collection = this.#collection;
    const { setting, problem, picture } = this.#summary(question);
    const number = index + 1;
    const origin =
      setting && "seed" in setting
        ? text.dealtFrom({
            level: say(`practice.level-${setting.level}`),
            number: `${setting.seed}`,
          })
        : (problem?.() ?? setting?.position.slice(0, 60));
    const tool = (name: keyof typeof ICONS, isUseful: boolean, act: () => void): TemplateResult =>
      html`<button class="quiet" aria-label=${text[name]({ number })} aria-disabled=${!isUseful} @click=${act}>${drawIcon(ICONS[name])}</button>`;
    return html`<li><div>${until(picture, nothing)}</div><div class="stack">
      <div class="row"><b>${number}. ${setting ? practiceText[`kind-${setting.kind}`] : nothing}</b> <span class="note">${origin}</span>
        <span class="row end">
          ${tool("up", index > 0, () => collection.swap(index, index - 1))}
          ${tool("down", number < collection.plan.questions.length, () => collection.swap(index, index + 1))}
          ${tool("remove", true, () => collection.remove(index))}
        </span></div>
      <input aria-label=${text.prompt({ number })} placeholder=${text.promptHint} maxlength=${LONGEST.prompt}
        .value=${live(question.prompt)} @input=${(event: Event) => collection.setPrompt(index, entered(event))}>
    </div></li>`;
  }

  #limit(name: Limit): TemplateResult {
    const chosen = this.#collection.limit(name);
    const option = (value: string): TemplateResult =>
      html`<option value=${value} .selected=${value === chosen}>${value || text.unlimited}</option>`;
    return html`<label class="field">${text[name]}
      <select @change=${(event: Event) => this.#collection.setLimit(name, entered(event))}>
        ${chosen === undefined ? html`<option selected disabled>${text.varied}</option>` : nothing}
        ${[...new Set(["", ...LIMITS[name], chosen ?? ""])].map(option)}
      </select></label>`;
  }

  #ownPosition(): TemplateResult {
    const add = ({ target }: Event): void => {
      const row = (target as Element).closest("div") as Element;
      const [kind, position] = row.querySelectorAll<HTMLInputElement>("select, input");
      try {
        if (!position.value.trim()) throw new WordedError(() => text.needsPosition);
        this.#collection.add({
          attributes: { kind: kind.value, position: position.value.trim() },
          prompt: "",
        });
        [position.value, this.#problem] = ["", undefined];
      } catch (error) {
        this.#problem = error;
      }
      this.notify();
    };
    return html`<div class="row fields">
        <label class="field">${text.kind}
          <select>${KINDS.map((kind) => html`<option value=${kind}>${practiceText[`kind-${kind}`]}</option>`)}</select></label>
        <label class="field wide">${text.own}
          <input placeholder="nim 3,5,7" autocapitalize="off" spellcheck="false"
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && add(event)}></label>
        <button @click=${add}>${icon("plus")}${text.addOwn}</button>
      </div>
      ${this.#problem ? html`<p class="error" role="alert">${messageOf(this.#problem)}</p>` : nothing}`;
  }

  view(): TemplateResult {
    const collection = this.#collection;
    const { plan, canUndo } = collection;
    const { name, intro, personal, questions } = plan;
    const hasAny = questions.length > 0;
    return html`<div class="stack narrow">
      ${collection.isKept ? nothing : html`<p class="error">${text.notKept}</p>`}
      <div class="row fields">
        <label class="field wide">${text.name}<input maxlength=${LONGEST_NAME} .value=${live(name)}
          @input=${(event: Event) => collection.change({ name: entered(event) })}></label>
        ${hasAny ? [this.#limit("hints"), this.#limit("attempts")] : nothing}
      </div>
      <label class="field">${text.intro}<textarea rows="2" maxlength=${LONGEST.intro} .value=${live(intro)}
        @input=${(event: Event) => collection.change({ intro: entered(event) })}></textarea></label>
      <label class="row check"><input type="checkbox" .checked=${personal} @change=${() => collection.change({ personal: !personal })}>
        <span>${text.personal} ${personal ? html`<span class="note">${text.personalNote}</span>` : nothing}</span></label>
      ${hasAny ? html`<ol class="questions">${questions.map((it, index) => this.#question(it, index))}</ol>` : html`<p>${text.empty}</p>`}
      ${this.#ownPosition()}
      <div class="row">
        ${canUndo ? html`<button @click=${() => collection.undo()}>${icon("undo")}${text.undo}</button>` : nothing}
        ${hasAny ? html`<button class="quiet end" @click=${() => collection.remove()}>${text.removeAll}</button>` : nothing}
      </div>
      <details><summary>${text.reopen}</summary><div class="stack">${this.#opener.view()}</div></details>
      ${hasAny ? handOut(plan) : nothing}
    </div>`;
  }
}

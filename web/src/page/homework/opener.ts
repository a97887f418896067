import { html, nothing, type TemplateResult } from "lit";
import { Store } from "../../state/store.ts";
import { causeOf } from "../../text/failure.ts";
import { homeworkText as text } from "../../text/homework.ts";
import type { Plan } from "./plan.ts";
import { plansIn, plansInFile } from "./sources.ts";

/** The files chosen in a field, which is emptied so that the same can be chosen again. */
export function chosenFiles({ target }: Event): File[] {
  const field = target as HTMLInputElement;
  const files = [...(field.files ?? [])];
  field.value = "";
  return files;
}

/** The fields through which a teacher opens a sheet that was set before. */
export class Opener extends Store {
  readonly #use: (plan: Plan) => void;
  #choices: Plan[] = [];
  #problem: unknown;

  /** What `use` throws is shown. */
  constructor(use: (plan: Plan) => void) {
    super();
    this.#use = use;
  }

  async open(find: () => Plan[] | Promise<Plan[]>): Promise<void> {
    [this.#choices, this.#problem] = [[], undefined];
    try {
      const plans = await find();
      if (plans.length > 1) this.#choices = plans;
      else this.#use(plans[0]);
    } catch (error) {
      this.#problem = error;
    }
    this.notify();
  }

  view(): TemplateResult {
    const openLink = ({ target }: Event): void => {
      const link = (target as Element).closest("div")?.querySelector("input")?.value ?? "";
      void this.open(() => plansIn(link));
    };
    const openFile = (event: Event): void => {
      const [file] = chosenFiles(event);
      if (file) void this.open(() => plansInFile(file));
    };
    const choice = (plan: Plan): TemplateResult =>
      html`<button @click=${() => this.open(() => [plan])}>${plan.name}</button>`;
    return html`<div class="row fields">
        <label class="field wide">${text.sheetLink}
          <input @keydown=${(event: KeyboardEvent) => event.key === "Enter" && openLink(event)}></label>
        <button @click=${openLink}>${text.openLink}</button>
      </div>
      <label class="field">${text.sheetFile}<input type="file" @change=${openFile}></label>
      ${this.#choices.length ? html`<p class="row" role="status">${text.severalSheets} ${this.#choices.map(choice)}</p>` : nothing}
      ${this.#problem ? html`<p class="error" role="alert">${causeOf(this.#problem)}</p>` : nothing}`;
  }
}

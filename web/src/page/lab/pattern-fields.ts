/** Where a student types a pattern for the Lab. */

import { html, type TemplateResult } from "lit";
import { labText } from "../../text/lab.ts";
import { LONGEST_PATTERN } from "./state.ts";

/** The first is shown until another is chosen. */
export const PATTERNS = [
  "kayles {n}",
  "subtraction {1,3,4} {n}",
  "octal 0.16 {n}",
  "grundy {n}",
  "chomp {n},{m}",
  "misere kayles {n},{m}",
  "misere cram {n}x{m}",
];

export type PatternChoices = Record<string, string>;

/** No form: a sandboxed frame may forbid submitting one. */
export function patternFields(
  { pattern, n, m }: PatternChoices,
  choose: (choices: PatternChoices) => void,
): TemplateResult {
  const submit = ({ target }: Event): void => {
    const fields = (target as Element).closest(".fields")?.querySelectorAll("input") ?? [];
    choose(Object.fromEntries([...fields].map(({ name, value }) => [name, value.trim()])));
  };
  const field = (name: string, label: string, value: string, hint: string): TemplateResult =>
    html`<label class="note ${name}">${label}<input name=${name} .value=${value} placeholder=${hint}
      maxlength=${name === "pattern" ? LONGEST_PATTERN : 24} autocapitalize="off" autocomplete="off" spellcheck="false"
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}></label>`;
  return html`<div class="row fields screen-only">
      ${field("pattern", labText.pattern, pattern || PATTERNS[0], PATTERNS[0])}
      ${field("n", "n", n, "0-12")}${field("m", "m", m, "0-12")}
      <button @click=${submit}>${labText.show}</button>
    </div>
    <p class="row examples screen-only">${PATTERNS.map(
      (it) => html`<button class="quiet" @click=${() => choose({ pattern: it })}>${it}</button>`,
    )}</p>`;
}

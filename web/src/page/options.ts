import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type BoardOptions, LOOKS, ORIENTATIONS } from "../boards/layout.ts";
import { FIRSTS } from "../state/game.ts";
import { gameWords } from "../text/games/index.ts";
import { pageText } from "../text/page.ts";
import { RULES, ruleOf, underRule } from "./state/notation.ts";
import type { PlaygroundState } from "./state/playground.ts";

function radios<Value extends keyof typeof pageText>(
  legend: string | undefined,
  values: readonly Value[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult | typeof nothing {
  if (!legend) return nothing;
  return html`<fieldset><legend>${legend}</legend>${values.map(
    (value) => html`<label><input type="radio" name=${legend} .checked=${live(value === chosen)}
      @change=${() => choose(value)}>${pageText[value]}</label>`,
  )}</fieldset>`;
}

function whoStarts(page: PlaygroundState): TemplateResult | typeof nothing {
  const { game, next } = page;
  if (!game.computerSide) return nothing;
  return html`<div>${radios(pageText.first, FIRSTS, next, (first) => page.setFirst(first))}
    <p class="note row" role="status">${
      next === game.first || page.draft
        ? nothing
        : html`${pageText.fromNextGame}<button class="close" @click=${() => game.restart()}>${pageText.newGame}</button>`
    }</p></div>`;
}

/** The less common choices, each only where it applies to the game at hand. */
export function options(page: PlaygroundState): TemplateResult {
  const { subject, game, session } = page;
  const words = (key: string): string | undefined =>
    subject.parts.map((part) => gameWords(part.game, key)).find(Boolean);
  const restyle = (changes: BoardOptions): void =>
    game.configure({ style: { ...game.style, ...changes } });
  const rules = RULES.filter((rule) => underRule(subject, rule));
  const ownRule = words("ownRule");
  return html`
    ${rules.length > 1 ? radios(pageText.rule, rules, ruleOf(subject), (rule) => page.setRule(rule)) : nothing}
    ${ownRule ? html`<p class="note">${ownRule}</p>` : nothing} ${whoStarts(page)}
    ${radios(words("look"), LOOKS, session.look, (look) => restyle({ look }))}
    ${radios(words("orientation"), ORIENTATIONS, session.orientation, (orientation) => restyle({ orientation }))}
    <label class="check"><input type="checkbox" .checked=${live(!!game.style.coordinates)}
      @change=${() => restyle({ coordinates: !game.style.coordinates })}>${pageText.coordinates}</label>
    <button class="primary close">${pageText.done}</button>`;
}

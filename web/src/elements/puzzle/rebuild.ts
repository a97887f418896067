import { html, nothing, type TemplateResult } from "lit";
import type { Rebuild } from "../../state/exercise/rebuild.ts";
import { givenNames, playerName } from "../../text/common.ts";
import { puzzleText as text } from "../../text/puzzle.ts";
import { keepOneTabStop, roveFocus } from "../roving.ts";

function square(round: Rebuild, at: number): TemplateResult {
  const { cells, width } = round;
  const cell = cells[at];
  const joins = Object.entries({
    left: at % width ? at - 1 : -1,
    right: (at + 1) % width ? at + 1 : -1,
    up: at - width,
    down: at + width,
  }).flatMap(([side, other]) => (cells[other] === cell ? `to-${side}` : []));
  const half =
    cell === "."
      ? nothing
      : html`<span class="half half-${cell} ${joins.join(" ")}">${text[`letter-${cell}`]}</span>`;
  const given = round.given[at] ? (cell === "." ? "given free" : "given") : "";
  return html`<button class="entry ${given} ${round.feedback?.places?.includes(at) ? "faulty" : ""}"
    tabindex="-1" aria-label=${round.describe(at)} aria-disabled=${round.isLocked(at)}
    @click=${() => round.turnCell(at)}>${half}</button>`;
}

function question(round: Rebuild, name: "turn" | "winner"): TemplateResult {
  return html`<div class="row question" role="radiogroup" aria-label=${text[name]}><span>${text[name]}</span>
    ${[1, 2].map(
      (
        player,
      ) => html`<label class="row"><input type="radio" name=${name} ?disabled=${!round.isOpen}
        .checked=${round.named[name] === player} @change=${() => round.name(name, player)}>${playerName(player)}</label>`,
    )}</div>`;
}

/** The rules speak of red and blue, and the questions of the players. */
function colours(): TemplateResult | typeof nothing {
  if (!givenNames().some(Boolean)) return nothing;
  return html`<p class="note">${text.colours({ first: playerName(1), second: playerName(2) })}</p>`;
}

export function layout(round: Rebuild): TemplateResult {
  return html`<div class="layout ${round.isRebuilt ? "rebuilt" : ""}" part="board" role="group" aria-label=${text.grid}
      @keydown=${roveFocus} @focusin=${keepOneTabStop}
      >${round.rows.map((row) => html`<div>${row.map((at) => square(round, at))}</div>`)}</div>
    ${round.isRebuilt ? [colours(), question(round, "turn"), question(round, "winner")] : html`<p class="note help">${text.layoutHelp}</p>`}`;
}

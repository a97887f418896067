/** The one row of choices above the board. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { opponentMenu } from "../elements/game-controls.ts";
import { pageText } from "../text/page.ts";
import type { Dialog, PlaygroundState } from "./state/playground.ts";
import { FRONT_FAMILIES, familyName, otherFamilies, shortened } from "./state/presets.ts";
import type { SavedGame } from "./state/saved-games.ts";
import { icons } from "./ui/icons.ts";
import { menu } from "./ui/menu.ts";

export function dialogButton(page: PlaygroundState, name: Dialog): TemplateResult {
  return html`<button class="quiet" aria-haspopup="dialog" id=${name} title=${pageText[name]}
    @click=${() => page.showDialog(name)}>${icons[name]}<span>${pageText[name]}</span></button>`;
}

function families(page: PlaygroundState): TemplateResult {
  const button = (family: string): TemplateResult =>
    html`<button aria-pressed=${family === page.family} @click=${() => page.showFamily(family)}>${familyName(family)}</button>`;
  const isOther = !FRONT_FAMILIES.includes(page.family);
  const label = isOther ? familyName(page.family) : pageText.moreGames;
  return html`<div class="segments" role="group" aria-label=${pageText.game}>
    ${FRONT_FAMILIES.map(button)}
    ${menu(label, otherFamilies().map(button), isOther ? "more chosen" : "more")}
  </div>`;
}

/** The presets, and under them the reader's own games and drawings of this family. */
function positions(page: PlaygroundState): TemplateResult {
  const { start } = page.opening;
  const names = new Map(page.presets.map(([position, name]) => [position, name()]));
  const own = shortened(start) === start ? start : pageText.ownPosition;
  const offered = names.has(start) ? [...names] : [[start, own], ...names];
  const saved = page.saved.all.filter(({ family }) => family === page.family);
  const describe = ({ start, line }: SavedGame): string => {
    const position = names.get(start) ?? shortened(start);
    const move = line.at(-1);
    return move
      ? pageText.savedGame({ position, count: line.length, move })
      : pageText.savedDrawing({ position });
  };
  const choose = ({ target }: Event): void => {
    const { selectedIndex, value } = target as HTMLSelectElement;
    if (selectedIndex < offered.length) page.openPreset(value);
    else page.openSaved(saved[selectedIndex - offered.length]);
  };
  return html`<select aria-label=${pageText.preset} @change=${choose}>
    ${offered.map(([value, name]) => html`<option value=${value} .selected=${live(value === start)}>${name}</option>`)}
    ${saved.length ? html`<optgroup label=${pageText.yourGames}>${saved.map((game) => html`<option>${describe(game)}</option>`)}</optgroup>` : nothing}
  </select>`;
}

export function setup(page: PlaygroundState): TemplateResult {
  return html`<div class="setup screen-only">
    ${families(page)}
    <div class="menus">${positions(page)}${opponentMenu(page.game)}</div>
    <div class="tools">
      <button class="quiet" id="edit" title=${pageText.edit} @click=${() => page.edit()}>${icons.edit}<span>${pageText.edit}</span></button>
      ${dialogButton(page, "options")}${dialogButton(page, "share")}${dialogButton(page, "embed")}
    </div>
  </div>`;
}

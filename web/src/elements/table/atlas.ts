import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { regionSketch } from "../../figures/table-parts.ts";
import { type Atlas, FACETS, type Facet, type Region } from "../../state/table/atlas.ts";
import { tableText } from "../../text/table.ts";
import { entryButton, type Frame, legend, sketch } from "./entry.ts";

const sketches = new WeakMap<Region, TemplateResult>();

export function atlasView(table: Atlas, frame: Frame): TemplateResult {
  const filter = (facet: Facet): TemplateResult =>
    html`<label for=${facet}>${tableText[`${facet}Filter`]}</label>
      <select id=${facet} @change=${(event: Event) => table.filter(facet, (event.target as HTMLSelectElement).value)}
        >${table
          .options(facet)
          .map(
            (option) =>
              html`<option value=${option} .selected=${option === table.wanted[facet]}>${option || tableText.any}</option>`,
          )}</select>`;

  const card = (region: Region): unknown =>
    guard([region, region.proved, region.label, frame.wording], () => {
      const { label } = region;
      const above = sketches.get(region) ?? sketch(regionSketch(region.position));
      sketches.set(region, above);
      return entryButton(frame, region, {
        above,
        after: html` <small>${label}</small>`,
        details: () => (label ? [tableText.label({ label })] : []),
      });
    });

  const shelf = (regions: Region[]): TemplateResult => {
    const name = tableText.cells({ count: regions[0].size });
    return html`<div class="shelf" role="group" aria-label=${name}>
      <span class="note" aria-hidden="true">${name}</span><div>${regions.map(card)}</div></div>`;
  };
  return html`<p class="caption" part="caption">${table.caption()}</p>
    <div class="row note screen-only">${FACETS.map(filter)}</div>
    <div class="atlas" part="table">${table.shelves.map(shelf)}</div>
    ${legend(frame, table.shown)}`;
}

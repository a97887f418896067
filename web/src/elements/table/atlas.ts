/** Every small Cram region, with its value and its label. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { picture } from "../../boards/picture.ts";
import { sceneOf } from "../../boards/scene.ts";
import { rules, startJob } from "../../engine/index.ts";
import { numberList, wholeNumber } from "../../state/attributes.ts";
import { tableText } from "../../text/table.ts";
import { type Entry, entryButton, fields, HEADINGS, legend } from "./entry.ts";
import type { Family } from "./family.ts";
import { type Query, query, survey, valueQuery } from "./survey.ts";

interface Region extends Entry {
  size: number;
  /** Such as "[2/3]". */
  label?: string;
  drawing?: TemplateResult;
}

const FACETS = {
  value: (region: Region): string => `${region.proved?.grundy ?? ""}`,
  label: (region: Region): string => region.label ?? "",
};
type Facet = keyof typeof FACETS;

function labelQuery(region: Region): Query {
  return query(
    (settings) => startJob<number[]>(["lengthsJob", region.position], settings),
    ({ status, value }) => {
      if (status === "done") region.label = `[${value?.join("/")}]`;
    },
  );
}

function draw(position: string): TemplateResult {
  const { width, height, body } = picture(sceneOf(position), { look: "cells", thumbnail: true });
  return html`<svg aria-hidden="true" width=${width / 3} height=${height / 3}
    viewBox="0 0 ${width} ${height}">${body}</svg>`;
}

export const atlas: Family = (desk) => {
  const { host } = desk;
  const sizes = numberList("cells", host.cells || "1-8", 8);
  const regions: Region[] = sizes.flatMap((size) =>
    rules.regionsOfSize(size).map((position) => ({ position, size })),
  );
  const lengths = host.label?.replace(/[[\]]/g, "").split("/") ?? [];
  const wanted: Record<Facet, string> = {
    value: host.value ? `${wholeNumber("value", host.value, 0, 99)}` : "",
    label: host.label
      ? `[${lengths.map((text) => wholeNumber("label", text, 0, 4)).join("/")}]`
      : "",
  };
  const facets = Object.keys(FACETS) as Facet[];
  const matching = (): Region[] =>
    regions.filter((region) =>
      facets.every((facet) => !wanted[facet] || FACETS[facet](region) === wanted[facet]),
    );
  survey(
    desk,
    regions.flatMap((region) => [valueQuery(region), labelQuery(region)]),
  );

  const filter = (facet: Facet): TemplateResult => {
    const choices = [...new Set(["", wanted[facet], ...regions.map(FACETS[facet])])].sort();
    const choose = (event: Event): void => {
      wanted[facet] = (event.target as HTMLSelectElement).value;
      host.choose(facet, wanted[facet].replace(/[[\]]/g, ""));
    };
    return html`<label for=${facet}>${tableText.filters[facet]}</label>
      <select id=${facet} @change=${choose}>${choices.map(
        (choice) =>
          html`<option value=${choice} .selected=${choice === wanted[facet]}>${choice || tableText.any}</option>`,
      )}</select>`;
  };

  const card = (region: Region): unknown =>
    guard([region, region.proved, region.label, host.words], () => {
      region.drawing ??= draw(region.position);
      return entryButton(desk, region, {
        above: region.drawing,
        after: html` <small>${region.label}</small>`,
        details: region.label ? [tableText.label(region.label)] : [],
      });
    });

  return {
    view() {
      const shown = matching();
      const shelf = (size: number): unknown => {
        const cards = shown.filter((region) => region.size === size).map(card);
        if (!cards.length) return nothing;
        return html`<div class="shelf" role="group" aria-label=${tableText.cells(size)}>
          <span class="note" aria-hidden="true">${tableText.cells(size)}</span><div>${cards}</div></div>`;
      };
      return html`<p class="caption" part="caption">${tableText.regions(shown.length, regions.length)}</p>
        <div class="row note screen-only">${facets.map(filter)}</div>
        <div class="atlas" part="table">${sizes.map(shelf)}</div>
        ${legend(desk, shown)}`;
    },
    records: () => [
      [...HEADINGS, "cells", "label"],
      ...matching().map((region) => [...fields(region), region.size, region.label]),
    ],
  };
};

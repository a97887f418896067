/** Every small Cram region, with its value and its label. */

import { rules, startJob } from "../../engine/index.ts";
import { tableText } from "../../text/table.ts";
import { numberList, wholeNumber } from "../attributes.ts";
import type { Field } from "../csv.ts";
import { type Entry, fields, HEADINGS } from "./entry.ts";
import { type Query, query, valueQuery } from "./survey.ts";
import { type Choices, type TableAttributes, TableState } from "./table.ts";

export interface Region extends Entry {
  size: number;
  /** Such as "[2/3]". */
  label?: string;
}

export const FACETS = ["value", "label"] as const;
export type Facet = (typeof FACETS)[number];

function facetOf(region: Region, facet: Facet): string {
  return `${(facet === "value" ? region.proved?.grundy : region.label) ?? ""}`;
}

function labelQuery(region: Region): Query {
  return query(
    ({ onProgress: _, ...settings }) =>
      startJob<number[]>(["lengthsJob", region.position], settings),
    ({ status, value }) => {
      if (status === "done") region.label = `[${value?.join("/")}]`;
    },
  );
}

const bare = (label: string): string => label.replace(/[[\]]/g, "");

export class Atlas extends TableState {
  declare entries: Region[];
  /** The reader's filters. An empty one lets every region through. */
  readonly wanted: Record<Facet, string> = { value: "", label: "" };
  readonly #isMisere: boolean;

  constructor({ cells, value, label, misere }: TableAttributes) {
    super();
    this.#isMisere = !!misere;
    this.entries = numberList("cells", cells || "1-8", 8).flatMap((size) =>
      rules
        .regionsOfSize(size)
        .map((shape) => ({ position: misere ? `misere ${shape}` : shape, size })),
    );
    this.queries = this.entries.flatMap((region) => [valueQuery(region), labelQuery(region)]);
    if (value) this.wanted.value = `${wholeNumber("value", value, 0, 99)}`;
    if (label) {
      const lengths = bare(label).split("/");
      this.wanted.label = `[${lengths.map((text) => wholeNumber("label", text, 0, 4)).join("/")}]`;
    }
  }

  get shown(): Region[] {
    const { wanted } = this;
    return this.entries.filter((region) =>
      FACETS.every((facet) => !wanted[facet] || facetOf(region, facet) === wanted[facet]),
    );
  }

  /** The regions shown, by size. */
  get shelves(): Region[][] {
    const { shown } = this;
    const sizes = new Set(shown.map(({ size }) => size));
    return [...sizes].map((size) => shown.filter((region) => region.size === size));
  }

  /** What a filter can be set to. */
  options(facet: Facet): string[] {
    const found = this.entries.map((region) => facetOf(region, facet));
    return [...new Set(["", this.wanted[facet], ...found])].sort();
  }

  filter(facet: Facet, wanted: string): void {
    this.wanted[facet] = wanted;
    this.notify();
  }

  override get choices(): Choices {
    return { value: this.wanted.value, label: bare(this.wanted.label) };
  }

  caption(): string {
    const [shown, count] = [this.shown.length, this.entries.length];
    return [
      shown < count ? tableText.someRegions({ shown, count }) : tableText.allRegions({ count }),
      tableText.underRegions,
      ...(this.#isMisere ? [tableText.misere] : []),
    ].join(" ");
  }

  records(): Field[][] {
    return [
      [...HEADINGS, "cells", "label"],
      ...this.shown.map((region) => [...fields(region), region.size, region.label]),
    ];
  }
}

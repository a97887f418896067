/** The P-positions (a, b, c) of three-row Chomp for one top row a, as a plot and a list. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { ThreeRowChomp } from "../../api/types.ts";
import { wholeNumber } from "../../state/attributes.ts";
import { tableText } from "../../text/table.ts";
import type { Family } from "./family.ts";
import { type Dot, plot } from "./plot.ts";

export const LARGEST_A = 10_000;
/** How many P-positions the list shows at a time. */
const PAGE = 24;

/** The list, followed far enough into its cycle to show that it repeats. */
function dotsOf(a: number, { differences, cycle }: ThreeRowChomp): Dot[] {
  const tail = cycle.length && Math.max(3 * cycle.length, differences.length >> 2, PAGE - 4);
  const repeats = Array.from({ length: tail }, (_, at) => cycle[at % cycle.length]);
  return [...differences, ...repeats].map((y, at) => ({ x: a + at, y }));
}

export const threeRows: Family = ({ host, inquiry, open }) => {
  let a = wholeNumber("a", `${host.a ?? ""}` || "120", 0, LARGEST_A);
  let list: ThreeRowChomp | undefined;
  let dots: Dot[] = [];
  /** The least b in the cycle. */
  let repeatsFrom = Infinity;
  let listedFrom = 0;

  const triple = ({ x, y }: Dot): string => `(${a}, ${x}, ${x + y})`;
  const position = ({ x, y }: Dot): string => `chomp ${[x + y, x, a].filter(Boolean)}`;
  const describe = (dot: Dot): string =>
    `${triple(dot)}: ${tableText.wins.P}, ${tableText.standing.search}`;
  const choose = (dot: Dot): void => open(position(dot), describe(dot));
  const listFrom = (index: number): void => {
    listedFrom = Math.max(0, Math.min(index, dots.length - PAGE));
    host.requestUpdate();
  };
  /** Where the list shows its end, or its passage into the cycle. */
  const turningPoint = (): number => (list?.differences.length ?? 0) - (list?.cycle.length ? 6 : 0);

  const compute = (budgetMs?: number): void => {
    [list, dots, inquiry.fraction] = [undefined, [], 0];
    const show = (found: ThreeRowChomp): void => {
      [list, dots] = [found, dotsOf(a, found)];
      repeatsFrom = found.cycle.length ? a + found.differences.length : Infinity;
      listFrom(turningPoint());
    };
    inquiry
      .result<ThreeRowChomp>(["threeRowJob", a], budgetMs)
      .then(show, (error) => host.fail(error));
  };
  compute();

  // No form: a sandboxed frame may forbid submitting one.
  const submit = (): void => {
    const field = host.renderRoot.querySelector("input");
    if (!field?.reportValidity()) return;
    a = field.valueAsNumber;
    compute(Infinity);
    host.choose("a", `${a}`);
  };

  const results = ({ cycle }: ThreeRowChomp): TemplateResult => {
    const listed = dots.slice(listedFrom, listedFrom + PAGE);
    const repeats = dots.slice(repeatsFrom - a).slice(0, Math.max(PAGE, 3 * cycle.length));
    const { pages } = tableText;
    const turn = (label: string, index: number): TemplateResult =>
      html`<button class="quiet" @click=${() => listFrom(index)}>${label}</button>`;
    const item = (dot: Dot): TemplateResult =>
      html`<li><button class="entry ${dot.x < repeatsFrom ? "" : "repeating"}" part="cell" tabindex="-1"
        title=${describe(dot)} @click=${() => choose(dot)}
        >${triple(dot)} <small>${tableText.difference} = ${dot.y}</small></button></li>`;
    return html`${guard([dots], () => plot(dots, repeatsFrom, choose))}
      ${
        cycle.length > 1
          ? html`<div class="close-up"><p class="note">${tableText.closeUp}</p>${plot(repeats, repeatsFrom, choose)}</div>`
          : nothing
      }
      <p class="note" id="caption">${tableText.threeRowCaption}: ${tableText.standing.search}.</p>
      <ul class="triples" part="table" aria-labelledby="caption">${listed.map(item)}</ul>
      ${
        dots.length > PAGE
          ? html`<div class="row screen-only">
              ${turn(pages.first, 0)}${turn(pages.previous, listedFrom - PAGE)}
              ${turn(pages.next, listedFrom + PAGE)}
              ${turn(cycle.length ? pages.cycle : pages.end, turningPoint())}</div>`
          : nothing
      }`;
  };

  const verdict = ({ cycle }: ThreeRowChomp): string =>
    cycle.length
      ? tableText.periodic(a, repeatsFrom, cycle)
      : tableText.finite(a, dots.length, triple(dots[dots.length - 1]));

  return {
    view: () => html`<div class="row screen-only">
        <label class="row note">${tableText.topRow}
          <input type="number" required min="0" max=${LARGEST_A} .value=${`${a}`}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit()}></label>
        <button @click=${submit}>${tableText.show}</button>
      </div>
      <p class="caption" part="caption" role="status">${list ? verdict(list) : tableText.working(a)}</p>
      ${list ? results(list) : nothing}`,
    records: () => [
      ["position", "a", "b", "c", "difference", "period"],
      ...dots.map((dot) => {
        const period = dot.x < repeatsFrom ? null : list?.cycle.length;
        return [position(dot), a, dot.x, dot.x + dot.y, dot.y, period];
      }),
    ],
  };
};

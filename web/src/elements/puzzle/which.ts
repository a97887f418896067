/** Which of these positions are P? */

import { html, nothing, type TemplateResult } from "lit";
import { boardSvg } from "../../boards/picture.ts";
import { type Scene, sceneOf } from "../../boards/scene.ts";
import { puzzleText } from "../../text/puzzle.ts";
import { type Bench, checkButton, type Exercise, ladder } from "./exercise.ts";

const text = puzzleText.which;
const MOST = 24;

/** A semicolon also parts heaps and ends `&lt;`, so it parts positions only before a keyword. */
export function splitPositions(list: string): string[] {
  return list
    .replace(/;\s*$/, "")
    .split(/(?<!&\w{2,4}|;lt|;gt);\s*(?=(?:mis.re|nim|chomp|cram|poset)\b)/i);
}

interface Candidate {
  scene: Scene;
  ticked: boolean;
  /** Set only once the reader may see it. */
  shown?: "P" | "N";
}

export function which(bench: Bench, list: string): Exercise {
  const { host, inquiry, say, mark } = bench;
  const positions = splitPositions(list);
  if (positions.length > MOST) throw new Error(text.tooMany(MOST));
  const candidates: Candidate[] = positions.map((it) => ({ scene: sceneOf(it), ticked: false }));

  const outcomes = async (): Promise<("P" | "N")[]> => {
    const found: ("P" | "N")[] = [];
    for (const { scene } of candidates) {
      const { outcome } = await inquiry.analysis(scene.position, { outcomeOnly: true });
      found.push(outcome as "P" | "N");
    }
    return found;
  };
  const misplaced = (truth: string[]): Candidate[] =>
    candidates.filter(({ ticked }, index) => ticked !== (truth[index] === "P"));

  const check = async (): Promise<void> => {
    const truth = await outcomes();
    const { length } = misplaced(truth);
    if (length) return mark(false, text.misplaced(length));
    for (const [index, candidate] of candidates.entries()) candidate.shown = truth[index];
    mark(true, text.done);
  };

  const showOne = async (): Promise<void> => {
    const truth = await outcomes();
    const candidate =
      [...misplaced(truth), ...candidates].find(({ shown }) => !shown) ?? candidates[0];
    const index = candidates.indexOf(candidate);
    candidate.shown = truth[index];
    say(text.shown(index + 1, host.word(truth[index])));
  };

  const card = (candidate: Candidate, index: number): TemplateResult => {
    const { scene, shown } = candidate;
    const tick = (event: Event): void => {
      candidate.ticked = (event.target as HTMLInputElement).checked;
      say("");
    };
    return html`<label class="candidate">
      <span class="row">
        <input type="checkbox" .checked=${candidate.ticked} ?disabled=${bench.isSolved()} @change=${tick}>
        ${index + 1} ${shown ? html`<span class="badge ${shown}">${host.word(shown)}</span>` : nothing}
      </span>
      ${boardSvg(scene, { ...host.boardStyle, look: host.boardStyle.look ?? "cells" }, scene.position)}
      ${scene.misere ? html`<span class="note">${puzzleText.misere}</span>` : nothing}
    </label>`;
  };

  return {
    prompt: () => text.prompt(host.word("P")),
    figure: () => html`<div class="candidates">${candidates.map(card)}</div>`,
    actions: () => checkButton(bench, check),
    hint: ladder(() => say(text.advice), showOne),
  };
}

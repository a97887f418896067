/** Sheets and single exercises in the embed page. */

import { homeworkText } from "../../text/homework.ts";
import { type Plan, type PlanReading, sheetElement } from "../homework/plan.ts";
import { reportToPlatform } from "./platform.ts";

/** The page shows one thing at a time, and only that speaks to the platform. */
let speaker: AbortController | undefined;

function reported(sheet: HTMLElement): HTMLElement {
  speaker?.abort();
  speaker = new AbortController();
  if (parent !== window) reportToPlatform(sheet, speaker.signal);
  return sheet;
}

export function sheetDamage({ isWhole, dropped }: PlanReading): string[] {
  const names = dropped.slice(0, 8).map((name) => name.slice(0, 24));
  return [
    ...(isWhole ? [] : [homeworkText.brokenSheet]),
    ...(names.length ? [homeworkText.dropped({ names: names.join(", ") })] : []),
  ];
}

export function sheetPage(plan: Plan): HTMLElement {
  const article = document.createElement("article");
  const title = Object.assign(document.createElement("h2"), { textContent: plan.name });
  article.append(...(plan.name ? [title] : []), reported(sheetElement(document, plan)));
  return article;
}

/** In a frame, a lone exercise is a sheet of one that shows and stores nothing of its own. */
export function scored(puzzle: HTMLElement): HTMLElement {
  if (parent === window) return puzzle;
  const sheet = document.createElement("nimlab-sheet");
  sheet.setAttribute("controls", "none");
  sheet.append(puzzle);
  return reported(sheet);
}

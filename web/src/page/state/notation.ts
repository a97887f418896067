/** Puts positions together as text. The engine then reads that like any typed text. */

import { type Part, type Scene, sceneOf } from "../../boards/scene.ts";

export const RULES = ["normal", "misere", "no-mirror"] as const;
export type Rule = (typeof RULES)[number];

export function ruleOf(scene: Scene): Rule {
  if (scene.noMirror) return "no-mirror";
  return scene.misere ? "misere" : "normal";
}

/** A part's notation without the words that belong to the whole position. */
export function bare({ position }: Part): string {
  return position.replace(/^misere /, "").replace(/ no-mirror.*$/, "");
}

export function compose(parts: string[], misere: boolean, noMirror: boolean): string {
  return `${misere ? "misere " : ""}${parts.join(" + ")}${noMirror ? " no-mirror" : ""}`;
}

/** The position under a rule, unless its games cannot be played so. */
export function underRule({ parts }: Scene, rule: Rule): string | undefined {
  try {
    return sceneOf(compose(parts.map(bare), rule === "misere", rule === "no-mirror")).position;
  } catch {
    return undefined;
  }
}

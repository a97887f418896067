/** The arguments that a game gives for a position. The solver's `reasons.rs` explains each field. */

import { rules } from "../engine/index.ts";
import type { Message, Spot } from "./scene.ts";

export interface Term {
  name: Message;
  position: string;
  spots: Spot[];
  kind: number;
  value: number | null;
}

export interface Step {
  sentence: Message;
  spots: Spot[];
}

export interface Advice {
  strategy: string;
  move: string | null;
  opening: boolean;
}

export interface Theft {
  top: string;
  sentence: Message;
}

export interface Reasons {
  sentences: Message[];
  steps: Step[];
  terms: Term[];
  areRegions: boolean;
  mex: { sentence: Message; options: [label: string, position: string][] } | null;
  series: { pattern: string; at: number } | null;
  marked: Spot[];
  answers: [move: string, answer: string][];
  theft: Theft | null;
  advice: Advice | null;
}

export function reasonsOf(position: string): Reasons {
  return rules.reasons(position);
}

export function adviceOn(position: string): Advice[] {
  return rules.advice(position);
}

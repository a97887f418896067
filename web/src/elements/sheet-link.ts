/** How an exercise finds the sheet that it stands on. */

import type { Exercise } from "../state/exercise/exercise.ts";
import type { Setting } from "../state/exercise/setting.ts";

export interface Member extends Element {
  requestUpdate(): void;
}

export interface Register {
  /** Puts an element on the sheet, or with no setting takes it off, and gives the exercise to show. */
  enrol(member: Member, setting: Setting | undefined): Exercise | undefined;
}

export const registers = new WeakMap<Element, Register>();

export function registerOf(member: Element): Register | undefined {
  const sheet = member.closest("nimlab-sheet");
  return sheet ? registers.get(sheet) : undefined;
}

import { readyToSearch } from "../../engine/index.ts";
import { assignedIn, readSubmission } from "./file.ts";
import { Marker } from "./marker.ts";
import type { MarkedItem, Marks, SheetState } from "./types.ts";

/** Marks a sheet's `state`, or its JSON, with the solver. It trusts no verdict that it is given. */
export async function mark(state: SheetState | string): Promise<Marks> {
  await readyToSearch();
  const submission = readSubmission(state);
  const marker = new Marker();
  const items: MarkedItem[] = [];
  for (const [index, { setting }] of assignedIn(submission).entries()) {
    const { id, work } = submission.items[index];
    const { task, tries, correct, hints } = await marker.assess(setting, work);
    const [position, answer] = [task?.position ?? "", tries.at(-1)?.answer.answer ?? null];
    items.push({
      id,
      kind: setting.kind,
      position,
      correct,
      attempts: tries.length,
      hints,
      answer,
    });
  }
  return { score: items.filter(({ correct }) => correct).length, of: items.length, items };
}

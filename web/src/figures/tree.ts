import type { Options } from "../api/types.ts";
import { startBestMove } from "../engine/analysis.ts";
import { startProving } from "../engine/values.ts";
import type { Still } from "../picture/layers.ts";
import { Lesson } from "../state/tree-lesson.ts";
import { rootsOf, titleOf, treeSettings } from "../state/tree-settings.ts";
import { Subject } from "../state/tree-subject.ts";
import { Boards } from "../tree/boards.ts";
import { COLUMN, fitted } from "../tree/fitting.ts";
import { outline } from "../tree/outline.ts";
import { treePicture } from "../tree/paint.ts";

/** A tree as it is printed: steps have all their labels, and practice only those that are given. */
export async function treeFigure(
  attributes: Record<string, string>,
  options: Options = {},
): Promise<() => Still> {
  const roots = rootsOf(attributes.position, attributes.moves);
  const settings = treeSettings(attributes);
  const subject = new Subject(roots, settings);
  const deadline = performance.now() + (options.timeLimitMs ?? Infinity);
  const rest = (): Options => ({ ...options, timeLimitMs: deadline - performance.now() });

  const growth = await subject.grow(
    settings,
    (position) => startBestMove(position, rest()).result,
    options.signal,
  );
  const all = outline(subject.graph, growth, subject.browsing(settings).via);
  const { values, mode, direction, board } = settings;
  const positions = values === "none" ? [] : all.map(({ node }) => node.position);
  await startProving(positions, subject.values, { ...rest(), outcomeOnly: values === "outcome" })
    .result;

  const lesson = mode === "practice" ? new Lesson(all) : undefined;
  return () => {
    const figure = fitted(
      all,
      { ...settings, boards: new Boards(roots, board) },
      COLUMN,
      direction,
    );
    const picture = treePicture(
      figure,
      (shown) => (lesson?.hides(shown) ? undefined : subject.proved(shown.node)),
      !!growth.cut,
    );
    return { ...picture, title: titleOf(roots) };
  };
}

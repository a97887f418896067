/** The reason that holds in every game: each move from a P-position has an answer. */

import { html, nothing, type TemplateResult } from "lit";
import type { BoardOptions, Mark } from "../../boards/layout.ts";
import { sceneOf } from "../../boards/scene.ts";
import type { WhyState } from "../../state/why.ts";
import { whyText } from "../../text/why.ts";
import { pointable, smallBoard } from "./parts.ts";

const VERDICTS = { wins: "unanswerable", last: "lastMove", unknown: "unanswered" } as const;

export function pointedAnswer({ exchange }: WhyState): string {
  if (!exchange) return whyText.point;
  const { move, answer } = exchange;
  return typeof answer === "object"
    ? whyText.answer({ move, answer: answer.move })
    : whyText[VERDICTS[answer]]({ move });
}

/** `shown` is the listed move whose answer is drawn. */
export function replyList(
  why: WhyState,
  style: BoardOptions,
  P: string,
  shown: string | undefined,
  show: (move: string | undefined) => void,
): TemplateResult | typeof nothing {
  const { position, found } = why.replies;
  const [first] = why.winning;
  if (!position) return nothing;
  if (first && !sceneOf(position).moveCount)
    return html`<p>${whyText.noReply({ move: first })}</p>`;
  const pairs = [...found].flatMap(([move, answer]) =>
    typeof answer === "object" ? { move, answer: answer.move } : [],
  );
  // The sentence says "every", so it waits until each answer is proved.
  if (!found.size || [...found.values()].includes("unknown")) return nothing;
  const pair = pairs.find(({ move }) => move === shown) ?? pairs[0];
  const lasts = [...found].flatMap(([move, answer]) => (answer === "last" ? move : []));
  const endings = lasts.map((move) => whyText.lastMove({ move })).join(" ");
  if (!pair) return html`<p>${endings}</p>`;

  const before = first ? [first] : [];
  const start = why.scene.position;
  const marked = (moves: string[], mark: Mark, caption: string): TemplateResult =>
    smallBoard(sceneOf(start, moves), { ...style, numbers: false, marks: [mark] }, caption);
  const chips = pairs.map(({ move, answer }) =>
    pointable(`${move} \u2192 ${answer}`, (on) => on && show(move)),
  );
  return html`<p>${first ? whyText.repliesAfter({ move: first, P }) : whyText.repliesNow({ P })}</p>
    <p class="row">${chips}</p>${endings ? html`<p>${endings}</p>` : nothing}
    <div class="boards">
      ${marked(before, { move: pair.move, tone: "focus" }, whyText.reply(pair))}
      ${marked([...before, pair.move], { move: pair.answer, tone: "win" }, whyText.itsAnswer(pair))}
    </div>`;
}

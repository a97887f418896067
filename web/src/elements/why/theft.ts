/** Strategy stealing, shown on two copies of the position at hand. */

import { html, type TemplateResult } from "lit";
import { inWords } from "../../boards/describe.ts";
import type { BoardOptions, Mark } from "../../boards/layout.ts";
import type { Theft } from "../../boards/reasons.ts";
import { footprints, type Spot, sceneOf } from "../../boards/scene.ts";
import { rules } from "../../engine/index.ts";
import type { WhyState } from "../../state/why.ts";
import { whyText } from "../../text/why.ts";
import { smallBoard } from "./parts.ts";

/** Some move two thirds of the way through the list, which is neither a nibble nor the whole. */
function someMove(position: string): string | undefined {
  const first = Math.floor((rules.moveCount(position) * 2) / 3);
  return rules.treeBranches(position, "", first, 1)[0]?.move;
}

/** Any other winning move is also a winning reply to the top move, since it leaves the same. */
export function theftBoards(why: WhyState, theft: Theft, style: BoardOptions): TemplateResult {
  const { top, sentence } = theft;
  const { winning } = why;
  const scene = sceneOf(why.scene.position);
  const rule = html`<p><b>${whyText.theft}</b> ${inWords(sentence)} ${whyText.theftRule({ top })}</p>`;
  const topWins = winning.includes(top);
  const reply = (topWins ? undefined : winning[0]) ?? someMove(rules.play(scene.position, top));
  if (!reply) return rule;
  const [corner, taken] = footprints(scene.position, [top, reply]);
  const [own, other] =
    why.scene.turn === 1 ? (["red", "blue"] as const) : (["blue", "red"] as const);
  const numbered = (spots: Spot[], tone: Mark["tone"], label: string): Mark[] => [
    { spots, tone },
    { spots: [{ ...spots[0], length: 1 }], label },
  ];
  const inTurn = [...numbered(taken, other, "2"), ...numbered(corner, own, "1")];
  const verdict = topWins ? "topWins" : winning.length ? "stolen" : "suppose";
  return html`${rule}<div class="boards">
      ${smallBoard(scene, { ...style, marks: inTurn }, whyText.twoMoves({ top, reply }))}
      ${smallBoard(scene, { ...style, marks: numbered(taken, own, "1") }, whyText.oneMove({ reply }))}
    </div><p>${whyText[verdict]({ top, reply })}</p>`;
}

/**
 * Deals exercises of one game, from the patterns of its deck. Articles name them by number, so no
 * roll here may ever change. The dice depend on no other deck, so a new game changes nothing.
 */

import { rules } from "../../engine/index.ts";
import { causeOf, WordedError } from "../../text/failure.ts";
import type { Inquiry } from "../inquiry.ts";
import { Dice, seedOf } from "./dice.ts";
import { isWorthSetting, playedDown } from "./mixed-deal.ts";
import { optionsOf } from "./reasons.ts";
import type { Deal } from "./setting.ts";

/** After so many positions that will not do, the demands are lowered. */
const MOST_DRAWS = 60;
const INNERMOST_CHOICE = /\[([^[\]]*)\]/;

/** One position of a pattern. The solver's `Deck` describes patterns. */
function draw(pattern: string, dice: Dice): string {
  let [text, mostMoves = Infinity] = pattern.split(" ~");
  while (INNERMOST_CHOICE.test(text)) {
    text = text.replace(INNERMOST_CHOICE, (_, choices: string) => {
      const [, least, most] = /^(\d+)-(\d+)$/.exec(choices) ?? [];
      return least ? `${dice.roll(+least, +most)}` : dice.pick(choices.split("|"));
    });
  }
  try {
    return playedDown(dice, rules.canonical(text), +mostMoves);
  } catch (error) {
    throw new WordedError(() => causeOf(error));
  }
}

/** Different positions, of which some are P and some are not. */
async function candidates(
  inquiry: Inquiry,
  level: number,
  dice: Dice,
  next: () => string,
): Promise<string> {
  const total = level === 1 ? 4 : 6;
  const wanted = { P: dice.roll(1, total / 2), N: 0 };
  wanted.N = total - wanted.P;
  const chosen: string[] = [];
  for (let draws = 0; chosen.length < total && draws < 3 * MOST_DRAWS; draws++) {
    let position = next();
    // Where the pattern holds too few P-positions, a winning move makes one.
    if (draws >= MOST_DRAWS && wanted.P > 0) {
      const options = await optionsOf(inquiry, position);
      position = options.find(({ outcome }) => outcome === "P")?.position ?? position;
    }
    if (chosen.includes(position) || !rules.moveCount(position)) continue;
    const { outcome } = await inquiry.analysis(position, { outcomeOnly: true });
    if (outcome && wanted[outcome]-- > 0) chosen.splice(dice.roll(0, chosen.length), 0, position);
  }
  return chosen.join("; ");
}

/** The position, or the list of them. */
export async function deckDeal(deal: Deal, inquiry: Inquiry): Promise<string> {
  const { kind, game = "", level, seed } = deal;
  const name = game.replace("misere ", "");
  const pattern = game.replace(name, "") + new Map(rules.decks()).get(name)?.[level - 1];
  const dice = new Dice(seedOf(`${game} ${kind} ${level} ${seed}`));
  const next = (): string => draw(pattern, dice);
  if (kind === "which") return candidates(inquiry, level, dice, next);
  for (let draws = 0; ; draws++) {
    const position = next();
    const moves = rules.moveCount(position);
    if (draws >= MOST_DRAWS && moves) return position;
    if (kind === "shortest" ? moves >= 4 + level : await isWorthSetting(inquiry, deal, position))
      return position;
  }
}

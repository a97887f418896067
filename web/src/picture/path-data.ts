/** Reads SVG path data, as far as our pictures use it: every arc is of a circle, and `T` is unknown. */

export type Pair = [x: number, y: number];

export interface Outline {
  start: Pair;
  /** A line is its end. A cubic curve is its two control points and its end. */
  steps: Pair[][];
  isClosed: boolean;
}

const NUMBERS: Record<string, number> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, a: 7, z: 0 };

export function outlinesOf(data: string): Outline[] {
  const outlines: Outline[] = [];
  let at: Pair = [0, 0];
  for (const [, letter, text] of data.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const numbers = text.match(/-?(\d*\.\d+|\d+)(e[-+]?\d+)?/g)?.map(Number) ?? [];
    const isRelative = letter >= "a";
    let command = letter.toLowerCase();
    if (!(command in NUMBERS)) throw new Error(`The path command ${letter} is not known.`);
    do {
      const given = numbers.splice(0, NUMBERS[command] || Infinity);
      const [left, top] = isRelative ? at : [0, 0];
      const pair = (index: number): Pair => [left + given[index], top + given[index + 1]];
      const outline = outlines[outlines.length - 1];
      if (command === "m") {
        at = pair(0);
        outlines.push({ start: at, steps: [], isClosed: false });
        command = "l";
      } else if (command === "z") {
        outline.isClosed = true;
        at = outline.start;
      } else {
        const { steps } = outline;
        if (command === "a") steps.push(...arc(at, pair(5), given));
        else if (command === "h") steps.push([[left + given[0], at[1]]]);
        else if (command === "v") steps.push([[at[0], top + given[0]]]);
        else if (command === "l") steps.push([pair(0)]);
        else if (command === "c") steps.push([pair(0), pair(2), pair(4)]);
        else if (command === "s")
          steps.push([along(steps.at(-1)?.[1] ?? at, at, 2), pair(0), pair(2)]);
        else steps.push([along(at, pair(0), 2 / 3), along(pair(2), pair(0), 2 / 3), pair(2)]);
        at = steps.at(-1)?.at(-1) ?? at;
      }
    } while (numbers.length);
  }
  return outlines;
}

function along([x, y]: Pair, [toX, toY]: Pair, share: number): Pair {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** An arc as curves of at most a quarter turn each. */
function arc(from: Pair, to: Pair, [least, , , isLarge, isClockwise]: number[]): Pair[][] {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const chord = Math.hypot(across, down);
  if (!chord || !least) return [[to]];
  const radius = Math.max(least, chord / 2);
  const small = 2 * Math.asin(chord / 2 / radius);
  const turn = (isLarge ? 2 * Math.PI - small : small) * (isClockwise ? 1 : -1);
  // Rounding must not make a quarter turn into two curves.
  const count = Math.ceil(Math.abs(turn) / (Math.PI / 2) - 1e-9) || 1;
  const bend = turn / count;
  const handle = (4 / 3) * Math.abs(Math.tan(bend / 4)) * radius;
  const stride = 2 * Math.abs(Math.sin(bend / 2)) * radius;
  let [at, heading] = [from, Math.atan2(down, across) - turn / 2];
  const ahead = (length: number): Pair => [
    at[0] + length * Math.cos(heading),
    at[1] + length * Math.sin(heading),
  ];
  return Array.from({ length: count }, (_, index) => {
    const first = ahead(handle);
    heading += bend / 2;
    at = index + 1 < count ? ahead(stride) : to;
    heading += bend / 2;
    return [first, ahead(-handle), at];
  });
}

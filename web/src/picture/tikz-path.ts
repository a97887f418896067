/** The outline of a shape in TikZ's path syntax, in points and with y upwards. */

import svgpath from "svgpath";
import { type Place, rounded } from "./layers.ts";
import type { Circle, Path, Rect } from "./model.ts";

/** A detail of fewer points is drawn straight. The eye cannot tell, and TeX's memory is small. */
const SMALLEST_DETAIL = 0.9;

type Pair = [x: number, y: number];

export interface Subpath {
  text: string;
  /** Its sign is the way round that it goes. */
  area: number;
}

export function point(x: number, y: number): string {
  return `(${rounded(x)},${rounded(y)})`;
}

function rectData({ x, y, width, height, radius = 0 }: Rect): string {
  const r = Math.min(radius, width / 2, height / 2);
  const [across, down] = [width - 2 * r, height - 2 * r];
  const arc = (dx: number, dy: number): string => (r ? `a${r} ${r} 0 0 1 ${dx} ${dy}` : "");
  return `M${x + r} ${y}h${across}${arc(r, r)}v${down}${arc(-r, r)}h${-across}${arc(-r, -r)}v${-down}${arc(r, -r)}z`;
}

/** A closed outline that all but fills its box is one `rectangle`, at a ninth of the memory. */
function finish(text: string, points: Pair[]): Subpath {
  const area = points.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
  if (!text.endsWith("cycle") || text.includes("controls") || points.length > 10) {
    return { text, area };
  }
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [low, high] = [Math.min(...ys), Math.max(...ys)];
  const box = (right - left) * (high - low);
  if (box - Math.abs(area) >= Math.min(SMALLEST_DETAIL ** 2, box / 10)) return { text, area };
  const [from, to] = area > 0 ? [low, high] : [high, low];
  return { text: `${point(left, from)} rectangle ${point(right, to)}`, area };
}

export function subpathsOf(shape: Path | Rect | Circle, { x, y, scale }: Place): Subpath[] {
  if (shape.kind === "circle") {
    const centre = point(x + shape.x * scale, -y - shape.y * scale);
    return [{ text: `${centre} circle[radius=${rounded(shape.radius * scale)}]`, area: 0 }];
  }
  const drafts: [text: string, points: Pair[]][] = [];
  svgpath(shape.kind === "rect" ? rectData(shape) : shape.d)
    .abs()
    .unshort()
    .unarc()
    .matrix([scale, 0, 0, -scale, x, -y])
    .iterate((segment, _index, fromX, fromY) => {
      const [command, ...at] = segment as [string, ...number[]];
      const [toX, toY] = { H: [at[0], fromY], V: [fromX, at[0]] }[command] ?? at.slice(-2);
      if (command === "M") drafts.push([point(toX, toY), []]);
      const draft = drafts[drafts.length - 1];
      if (command === "Z") {
        draft[0] += " -- cycle";
        return;
      }
      draft[1].push([toX, toY]);
      if (command === "Q") {
        // The same curve as a cubic.
        const towards = (end: number, index: number): number => (end + 2 * at[index % 2]) / 3;
        at.splice(0, 2, ...[fromX, fromY, toX, toY].map(towards));
      }
      const reach = Math.max(...at.map((to, index) => Math.abs(to - (index % 2 ? fromY : fromX))));
      if (at.length === 6 && reach * Math.SQRT2 > SMALLEST_DETAIL) {
        draft[0] += ` .. controls ${point(at[0], at[1])} and ${point(at[2], at[3])} .. ${point(toX, toY)}`;
      } else if (command !== "M") draft[0] += ` -- ${point(toX, toY)}`;
    });
  return drafts.map((draft) => finish(...draft));
}

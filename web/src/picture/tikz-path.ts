/** The outline of a shape in TikZ's path syntax, in points and with y upwards. */

import { type Place, rounded } from "./layers.ts";
import type { Circle, Path, Rect } from "./model.ts";
import { outlinesOf, type Pair } from "./path-data.ts";

/** A detail of fewer points is drawn straight. The eye cannot tell, and TeX's memory is small. */
const SMALLEST_DETAIL = 0.9;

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
  const placed = ([across, down]: Pair): Pair => [x + across * scale, -y - down * scale];
  const outlines = outlinesOf(shape.kind === "rect" ? rectData(shape) : shape.d);
  return outlines.map(({ start, steps, isClosed }) => {
    const points = [placed(start)];
    let text = point(...points[0]);
    for (const step of steps) {
      const [from, pairs] = [points[points.length - 1], step.map(placed)];
      const reach = Math.max(...pairs.flat().map((to, index) => Math.abs(to - from[index % 2])));
      const [first, second, end] = pairs.map((pair) => point(...pair));
      const isCurved = end && reach * Math.SQRT2 > SMALLEST_DETAIL;
      text += isCurved ? ` .. controls ${first} and ${second} .. ${end}` : ` -- ${end ?? first}`;
      points.push(pairs[pairs.length - 1]);
    }
    return finish(isClosed ? `${text} -- cycle` : text, points);
  });
}

/** A picture as plain data, in pixels, with y downwards. Boards come from Rust in this shape. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

export interface Picture extends Size {
  /** From the back to the front. */
  shapes: Shape[];
}

export type Shape = Path | Rect | Circle | Text | Group;

/**
 * Words of `roles.ts`, set apart by spaces, such as "mark red". Where two disagree, the later in
 * that file wins. Any other word paints nothing, and is a class for a live figure's own styles.
 */
export type Role = string;

export interface Path {
  kind: "path";
  role: Role;
  /** SVG path data. */
  d: string;
}

export interface Rect extends Box {
  kind: "rect";
  role: Role;
  radius?: number;
}

export interface Circle extends Point {
  kind: "circle";
  role: Role;
  radius: number;
}

/** One line of text. `y` is the middle of the line, and `x` its middle unless `anchor` differs. */
export interface Text extends Point {
  kind: "text";
  role: Role;
  text: string;
  anchor?: "start" | "middle" | "end";
  /** In place of the role's size, for text that must shrink to fit. */
  size?: number;
}

/** Shapes that are scaled and then moved. They inherit what the group's role sets. */
export interface Group extends Partial<Point> {
  kind: "group";
  role?: Role;
  scale?: number;
  shapes: Shape[];
}

export function path(role: Role, d: string): Path {
  return { kind: "path", role, d };
}

export function rect(role: Role, { x, y, width, height }: Box, radius = 0): Rect {
  return { kind: "rect", role, x, y, width, height, radius };
}

export function circle(role: Role, { x, y }: Point, radius: number): Circle {
  return { kind: "circle", role, x, y, radius };
}

export function text(role: Role, { x, y }: Point, text: string, anchor?: Text["anchor"]): Text {
  return { kind: "text", role, x, y, text, anchor };
}

export function group(shapes: Shape[], place: Omit<Group, "kind" | "shapes"> = {}): Group {
  return { kind: "group", ...place, shapes };
}

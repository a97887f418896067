import { expect, type Locator } from "@playwright/test";

/** Points on a drawn board, in the units of its picture. Rows count from the top. */
export const at = {
  cell: (row: number, column: number) => ({ x: 22 + 40 * column, y: 22 + 40 * row }),
  /** In a cell, leaning towards its neighbour on the right. */
  across: (row: number, column: number) => ({ x: 34 + 40 * column, y: 22 + 40 * row }),
  /** In a cell, leaning towards its neighbour below. */
  down: (row: number, column: number) => ({ x: 22 + 40 * column, y: 34 + 40 * row }),
  match: (heap: number, index: number) => ({ x: 19 + 34 * index, y: 30 + 80 * heap }),
};

/** Points at a board of `host` as a mouse or a finger would. */
export async function touch(
  host: Locator,
  point: { x: number; y: number },
  how: "click" | "tap" | "hover" = "click",
  part = 0,
) {
  const board = host.getByRole("application").nth(part);
  await board.waitFor();
  const scale = await board.evaluate(
    (svg: SVGSVGElement) => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width,
  );
  await board[how]({ position: { x: point.x * scale, y: point.y * scale } });
}

export function expectHeadline(game: Locator, text: string) {
  return expect(game.locator(".headline")).toHaveText(text);
}

export function expectGrundy(game: Locator, value: number) {
  return expect(game.locator(".verdict .grundy")).toHaveText(String(value));
}

/** The position on the board of a game or figure. */
export function expectPosition(host: Locator, position: string) {
  return expect.poll(() => host.evaluate((element) => element.scene?.position)).toBe(position);
}

/** Clicks an element of a Hasse diagram. */
export function chooseElement(host: Locator, name: string) {
  return host
    .locator(".element")
    .and(host.getByText(name, { exact: true }))
    .click();
}

/** The gestures on a box that scrolls. A swipe and the plain wheel are left to the browser. */

import { clamp } from "../boards/layout.ts";
import type { Point } from "../picture/model.ts";

export const ZOOM_STEP = 1.3;

/** Zooms by `factor` around a point of the window. */
type Zoom = (factor: number, around: Point) => void;

function spanOf({ touches: [one, other] }: TouchEvent): Point & { length: number } {
  return {
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
    length: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
  };
}

/** Two fingers, or Ctrl with the wheel, zoom. A mouse drags. */
export function listenForGestures(box: HTMLElement, zoom: Zoom): void {
  let pinch: ReturnType<typeof spanOf> | undefined;
  const onTouch = (event: TouchEvent): void => {
    const before = pinch;
    pinch = event.touches.length === 2 ? spanOf(event) : undefined;
    if (!pinch) return;
    if (event.cancelable) event.preventDefault();
    if (!before) return;
    box.scrollBy(before.x - pinch.x, before.y - pinch.y);
    zoom(pinch.length / before.length, pinch);
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const)
    box.addEventListener(type, onTouch, { passive: false });
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(ZOOM_STEP ** clamp(-event.deltaY / 50, -1, 1), event);
  };
  box.addEventListener("wheel", onWheel, { passive: false });
  box.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType === "mouse" && buttons === 1) box.scrollBy(-movementX, -movementY);
  });
}

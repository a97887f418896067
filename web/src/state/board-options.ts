import { readLabels, readPaint } from "../boards/annotations.ts";
import { type BoardOptions, LOOKS, ORIENTATIONS } from "../boards/layout.ts";
import type { Scene } from "../boards/scene.ts";
import { choice, flagOf } from "./attributes.ts";

/** The attributes that say how a board looks, as text or as an element's properties. */
export type LookAttributes = Partial<
  Record<"look" | "orientation" | "paint" | "labels", string | null> &
    Record<"coordinates" | "counts" | "numbers", string | boolean | null>
>;

/** Throws a message for the author on a choice, a colour or a piece that does not exist. */
export function boardOptions(scene: Scene, attributes: LookAttributes): BoardOptions {
  const { paint, labels } = attributes;
  return {
    look: choice("look", attributes.look, LOOKS),
    orientation: choice("orientation", attributes.orientation, ORIENTATIONS),
    coordinates: flagOf(attributes.coordinates),
    counts: flagOf(attributes.counts),
    numbers: flagOf(attributes.numbers),
    paint: paint ? readPaint(scene, paint) : undefined,
    labels: labels ? readLabels(scene, labels) : undefined,
  };
}

import type { TemplateResult } from "lit";
import { livePicture } from "../picture/live.ts";
import type { BoardOptions } from "./layout.ts";
import { picture } from "./picture.ts";
import type { Scene } from "./scene.ts";

/** A scene as an image of its own, which assistive technology reads as `label`. */
export function boardSvg(scene: Scene, options: BoardOptions, label: string): TemplateResult {
  return livePicture(picture(scene, options), label, "board");
}

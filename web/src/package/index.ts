/** The types that the npm package offers. Nothing here is bundled. */

import type * as api from "./index.ts";

export * from "../api/index.ts";
export { render } from "../figures/render.ts";
export { mark } from "../state/homework/mark.ts";
export type * from "../state/homework/types.ts";
export type * from "./events.ts";

declare global {
  interface Window {
    /** The API, in a page that has loaded `nimlab.js`. */
    nimlab: typeof api;
  }
}

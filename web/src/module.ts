/** The entry of `nimlab.mjs`. */

export * from "./api/index.ts";
export { render } from "./figures/render.ts";
export { mark } from "./state/homework/mark.ts";

// The elements touch the DOM as they load, and Node and server rendering have none.
if (typeof customElements !== "undefined") void import("./elements/index.ts");

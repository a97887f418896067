/** The entry of `nimlab.js`, and the start of the playground's bundle. */

import * as api from "./api/index.ts";
import "./elements/index.ts";
import { ready } from "./engine/index.ts";
import { render } from "./figures/render.ts";
import { mark } from "./state/homework/mark.ts";

const page = globalThis as { nimlab?: object };

// A second copy of the script leaves the first in charge, and so starts no second worker.
// An element with the id "nimlab" also shows up under this name, but not as an own property.
if (!Object.hasOwn(page, "nimlab")) {
  page.nimlab = { ...api, mark, render };
  // Starting now lets the page's own loading hide the wait. Whoever needs the engine hears of a failure.
  setTimeout(() => ready().catch(() => {}));
}

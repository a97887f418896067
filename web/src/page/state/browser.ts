import type { Keeper } from "../../state/keeper.ts";

/** All that the playground's state needs of a browser. */
export interface Browser {
  /** Rewrites the part after the `#` of the present entry of the history. */
  replace(fragment: string): void;
  /** Leaves the present entry behind, and goes on in a copy of it. */
  turnPage(): void;
  /** Shared by all tabs, and kept between visits. */
  lasting: Keeper;
  /** This tab's own, kept over a reload. */
  passing: Keeper;
}

import { type Keeper, keeperIn } from "../state/keeper.ts";

/** "light" or "dark", for the playground and the lessons alike. Empty while the system decides. */
export const themeChoice: Keeper = keeperIn(() => localStorage, "nimlab-theme");

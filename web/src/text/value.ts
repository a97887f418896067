import { section } from "./messages.ts";

/** The words of `<nimlab-value>`: who wins at each outcome. */
export const valueText = section("value", { N: "the player to move", P: "the previous player" });

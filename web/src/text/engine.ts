import { section } from "./messages.ts";

/** What the engine says when it cannot start. */
export const engineText = section("engine", {
  forbidden:
    "This page's content security policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
  cannotStart: "nimlab cannot start in this browser ({{cause}}).",
});

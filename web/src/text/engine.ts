import { section } from "./messages.ts";

/** What the engine says when it cannot start. */
export const engineText = section("engine", {
  forbidden:
    "This page's content security policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
  untrusted:
    "This page's content security policy refuses the Trusted Types policy that draws the figures. Add lit-html to its trusted-types, and 'allow-duplicates' if the page has a copy of lit too.",
  cannotStart: "nimlab cannot start in this browser ({{cause}}).",
});

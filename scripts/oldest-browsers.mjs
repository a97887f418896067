// The oldest browsers that nimlab supports.

/** Safari 16.4 is the first with WebAssembly's vector instructions. The README names these too. */
export const OLDEST = { chrome: 111, firefox: 128, safari: 16.4 };

/** What esbuild is to write for. A regular expression that a browser cannot read stops the whole script. */
export const SYNTAX = {
  target: ["es2022", ...Object.entries(OLDEST).map((entry) => entry.join(""))],
  supported: {
    // Safari before 16.4 cannot search either, but without lookbehind it gets as far as saying so.
    "regexp-lookbehind-assertions": false,
    // All three have \p{L}. esbuild would also ask them for the newest tables of Unicode.
    "regexp-unicode-property-escapes": true,
  },
  logOverride: { "unsupported-regexp": "error" },
};

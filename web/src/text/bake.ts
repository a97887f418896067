import { section } from "./messages.ts";

/** The program `nimlab-bake`. */
export const bakeText = section("bake", {
  usage: `Usage: nimlab-bake IN.html --out OUT.html [--theme light|dark] [--time-limit SECONDS]
                   [--language TAG=FILE]

Gives each figure that has no fallback of yours a still picture of itself, so that
the page reads without scripts. OUT.html may be IN.html.

  --theme       the colours of the pictures (default: light)
  --time-limit  the longest search for one figure (default: {{seconds}})
  --language    a translation of your own, as JSON. Croatian and Polish are built in`,
  badLanguage: "--language must be a tag and a file, as in de=de.json, not {{value}}.",
  oneFile: "Name one page to bake, and where to write it with --out.",
  badTheme: "--theme must be light or dark, not {{value}}.",
  badTimeLimit: "--time-limit must be a number of seconds, not {{value}}.",
  tooLarge: "{{file}} is larger than {{megabytes}} MB.",
  encoding: "A page in {{encoding}} cannot be baked. Save it as UTF-8.",
  noEndTag: "<{{tag}}> has no end tag, or a blank line of Markdown has cut it short.",
  noGame: "No <nimlab-game> has the id {{id}}.",
  nothingWritten: "Nothing was written.",
});

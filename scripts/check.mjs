// The project's own lints: node scripts/check.mjs [circles] [browsers]

import { readdirSync } from "node:fs";
import { circles, rustImports, upwardImports, webImports } from "./check/circles.mjs";
import { openProgram } from "./check/program.mjs";
import { tooNew } from "./check/too-new.mjs";
import { chosen, fail } from "./run.mjs";

const CHECKS = {
  circles() {
    const web = webImports("web/src");
    const crates = readdirSync("crates").map((name) => {
      const imports = rustImports(`crates/${name}/src`);
      // At the solver's root, the games implement a trait whose registry names them all.
      return name === "solver" ? imports.filter(({ from, to }) => from[0] === to[0]) : imports;
    });
    return [...upwardImports(web), ...[web, ...crates].flatMap(circles)];
  },
  browsers: () => tooNew(openProgram()),
};

const faults = chosen(CHECKS).flatMap((check) => check());
if (faults.length) fail(faults.join("\n"));

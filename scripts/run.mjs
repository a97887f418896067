// Running other programs from the project's root.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Ends the script with one line of explanation. */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program in view of the user. If it fails, so does the script. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** What a program prints, or null if it is missing or fails. */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}

/** Those of `steps` that the command line names, or else all, in their own order. */
export function chosen(steps) {
  const [names, wanted] = [Object.keys(steps), process.argv.slice(2)];
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) fail(`There is no step "${unknown}". The steps: ${names.join(", ")}.`);
  return names.filter((name) => !wanted.length || wanted.includes(name)).map((name) => steps[name]);
}

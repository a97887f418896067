/** The entry of the program `nimlab-bake`. It exits with 2 for bad input, and with 1 if a file fails. */

import {
  chmodSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { parseArgs } from "node:util";
import hr from "../../languages/hr.json";
import pl from "../../languages/pl.json";
import { addLanguage } from "../api/languages.ts";
import { bakeText } from "../text/bake.ts";
import { bake, type Settings } from "./bake.ts";

const TIME_LIMIT_SECONDS = 10;
const MOST_MEGABYTES = 64;

for (const [tag, messages] of Object.entries({ hr, pl })) addLanguage(tag, messages);

/** Adds the translation that `TAG=FILE` names, and gives what it read. */
function takeLanguage(value: string): unknown {
  const [, tag, file] = /^([^=]+)=(.+)$/.exec(value) ?? [];
  if (!file) throw new Error(bakeText.badLanguage({ value }));
  try {
    const messages = JSON.parse(readFileSync(file, "utf8").replace(/^\ufeff/, ""));
    addLanguage(tag, messages);
    return [tag, messages];
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
}

function readArguments(): { file: string; out: string; settings: Settings } | "help" {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: "string", short: "o" },
      theme: { type: "string", default: "light" },
      "time-limit": { type: "string", default: `${TIME_LIMIT_SECONDS}` },
      language: { type: "string", multiple: true },
      help: { type: "boolean", short: "h" },
    },
  });
  const { out, theme, "time-limit": limit, language, help } = values;
  if (help) return "help";
  if (positionals.length !== 1 || !out) throw new Error(bakeText.oneFile);
  if (theme !== "light" && theme !== "dark") throw new Error(bakeText.badTheme({ value: theme }));
  if (!(Number(limit) > 0)) throw new Error(bakeText.badTimeLimit({ value: limit }));
  const settings = { timeLimitMs: Number(limit) * 1000, languages: language?.map(takeLanguage) };
  return { file: positionals[0], out, settings: { theme, ...settings } };
}

/** A page that is baked in place must outlive a full disk. */
function save(out: string, bytes: Buffer): void {
  if (!existsSync(out) || !statSync(out).isFile()) {
    writeFileSync(out, bytes);
    return;
  }
  const target = realpathSync(out);
  const draft = `${target}.${process.pid}.tmp`;
  writeFileSync(draft, bytes);
  chmodSync(draft, statSync(target).mode);
  renameSync(draft, target);
}

async function main(): Promise<number> {
  const usage = bakeText.usage({ seconds: TIME_LIMIT_SECONDS });
  let given: ReturnType<typeof readArguments>;
  try {
    given = readArguments();
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage}`);
    return 2;
  }
  if (given === "help") {
    console.log(usage);
    return 0;
  }
  const { file, out, settings } = given;
  if (statSync(file).size > MOST_MEGABYTES * 2 ** 20) {
    console.error(bakeText.tooLarge({ file, megabytes: MOST_MEGABYTES }));
    return 2;
  }
  const { page, faults } = await bake(readFileSync(file), settings);
  for (const { line, message } of faults) console.error(`${file}:${line}: ${message}`);
  if (faults.length) {
    console.error(bakeText.nothingWritten);
    return 2;
  }
  save(out, page);
  return 0;
}

process.exitCode = await main().catch((error: Error) => {
  console.error(`nimlab-bake: ${error.message}`);
  return 1;
});

// Times whole processes: our program, and Piotr Beling's igs and ogsolve, which are run and never linked.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { run } from "../scripts/run.mjs";
import { fastest } from "./report.mjs";

const SUFFIX = process.platform === "win32" ? ".exe" : "";
export const NIMLAB = `target/release/nimlab${SUFFIX}`;

/** The path of a peer, which is installed as its README asks. */
function peer(name, version) {
  const path = `target/peer-native/bin/${name}${SUFFIX}`;
  const env = { ...process.env, RUSTFLAGS: "-C target-cpu=native" };
  const args = ["install", name, "--version", version, "--root", "target/peer-native"];
  if (!existsSync(path)) run("cargo", args, { env });
  return path;
}

/** Boards that igs solves faster when it is given them the other way round. */
const TURNED_FOR_IGS = ["cram 3x13", "cram 5x7"];

export class Programs {
  #repeats;
  #igsRuns = new Map();

  constructor(repeats) {
    this.#repeats = repeats;
  }

  /** One position in one process, so with an empty table, and without the book. */
  async nimlab(position, flags = [], { program = NIMLAB, watchMemory = false } = {}) {
    const args = ["solve", position, "--json", "--no-book", ...flags];
    const result = await fastest(this.#repeats, () => timed(program, args, watchMemory));
    return { ...result, ...JSON.parse(result.output) };
  }

  /** The period of a pattern, from `count` values. */
  async period(pattern, count) {
    const args = ["sequence", pattern, `${count}`, "--json", "--period-only"];
    const result = await fastest(this.#repeats, () => timed(NIMLAB, args));
    return { ...result, ...JSON.parse(result.output) };
  }

  /** As many values of an octal game by ogsolve's best method. */
  async ogsolve(code, count) {
    const program = peer("ogsolve", "0.0.7");
    const runs = [];
    for (const method of ["rc", "rcs", "rc2", "rc2s"]) {
      const args = [code, "-n", `${count - 1}`, "-m", method];
      runs.push({ method, ...(await fastest(this.#repeats, () => timed(program, args))) });
    }
    const [best] = runs.sort((a, b) => a.seconds - b.seconds);
    return { ...best, last: Number(best.output.match(/nimber of \d+: (\d+)/)[1]) };
  }

  /** The value of a rectangle by igs's best method. Each is timed once for all groups. */
  async igs(position) {
    if (!this.#igsRuns.has(position)) this.#igsRuns.set(position, await this.#runIgs(position));
    return this.#igsRuns.get(position);
  }

  async #runIgs(position) {
    const igs = peer("igsolve", "0.1.2");
    const [game, ...sides] = position.split(/[ x]/);
    if (TURNED_FOR_IGS.includes(position)) sides.reverse();
    const methods =
      game === "cram"
        ? [["--tt", "hash-map", "-m", "br-asp-set", "cram"]]
        : [["chomp-sl"], ["chomp"]];
    const runs = [];
    for (const method of methods) {
      const args = [...method, "-r", sides[0], "-c", sides[1]];
      // A method that cannot hold the board in its words refuses it.
      runs.push(await fastest(this.#repeats, () => timed(igs, args)).catch(() => null));
    }
    const [best] = runs.filter(Boolean).sort((a, b) => a.seconds - b.seconds);
    if (!best) throw new Error(`igs could not solve ${position}`);
    return { ...best, grundy: Number(best.output.match(/initial position: (\d+)/)[1]) };
  }
}

async function timed(program, args, watchMemory = false) {
  const start = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  let output = "";
  let peakMB = Number.NaN;
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const watch = () => {
    peakMB = highWaterMark(child.pid) ?? peakMB;
  };
  const watcher = watchMemory ? setInterval(watch, 1) : undefined;
  const [status] = await once(child, "close").finally(() => clearInterval(watcher));
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} ended with status ${status}`);
  return { seconds: (performance.now() - start) / 1000, output, peakMB };
}

/** The most memory that a living process has held, in MB. Only Linux tells. */
function highWaterMark(pid) {
  try {
    return readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;
  } catch {
    return undefined;
  }
}

import * as bindings from "../generated/bindings.js";
import type { JobOrder } from "./protocol.ts";

const makers = bindings as unknown as Record<string, (...args: unknown[]) => bindings.Job>;

/** Calls the wasm export that an order names. */
export function makeJob({ name, args }: Pick<JobOrder, "name" | "args">): bindings.Job {
  return makers[name](...args);
}

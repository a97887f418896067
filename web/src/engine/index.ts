/** What the API and the elements use of the engine. */

export { type Job, type JobCall, type JobOptions, type JobResult, startJob } from "./jobs.ts";
export { hurry, ready, readyToSearch, rules } from "./loader.ts";
export type { Ending, Priority } from "./protocol.ts";

import type { Scene } from "../boards/scene.ts";
import type { Search } from "../engine/analysis.ts";
import { type Reply, think } from "./game-opponents.ts";
import { Inquiry, SMALL_BUDGET_MS } from "./inquiry.ts";
import { Store } from "./store.ts";

/** Even an instant reply waits this long, so that the two moves can be told apart. */
export const PAUSE_MS = 500;
/** After this long the player is offered a way to hurry the computer. */
const SLOW_MS = 1200;

/** Has an opponent think about one scene at a time, and drops the reply to any other. */
export class Computer extends Store {
  /** Whether the present thought has gone on for a noticeable time. */
  slow = false;

  readonly #inquiry = this.own(new Inquiry());
  readonly #play: (reply: Reply) => void;
  readonly #pauseMs: number;
  #task: { scene: Scene; opponent: string } | undefined;
  #timers: ReturnType<typeof setTimeout>[] = [];

  constructor(play: (reply: Reply) => void, pauseMs: number) {
    super();
    this.#play = play;
    this.#pauseMs = pauseMs;
  }

  /** With no opponent, the computer rests. */
  consider(scene: Scene, opponent: string | undefined): void {
    if (this.#task?.scene === scene && this.#task.opponent === opponent) return;
    this.#task = opponent ? { scene, opponent } : undefined;
    this.#begin();
  }

  hurry(): void {
    this.#inquiry.stop();
  }

  protected override presenceChanged(): void {
    if (this.presence === "away" || !this.#timers.length) this.#begin();
  }

  #begin(): void {
    this.#inquiry.drop();
    this.#timers.splice(0).forEach(clearTimeout);
    this.slow = false;
    this.recover();
    const task = this.#task;
    if (!task || this.presence === "away") return;

    const after = (ms: number): Promise<void> =>
      new Promise((resolve) => this.#timers.push(setTimeout(resolve, ms)));
    let job: Search<Reply> | undefined;
    const thought = this.#inquiry.run(({ priority }) => {
      job = think(task.opponent, task.scene, priority);
      return job;
    }, SMALL_BUDGET_MS);
    // The job touched last gets most of the time, and the views have started theirs by now.
    const paused = after(this.#pauseMs).then(() => job?.touch());
    void after(SLOW_MS).then(() => {
      this.slow = true;
      this.notify();
    });
    Promise.all([thought, paused])
      .then(([reply]) => this.#task === task && this.presence !== "away" && this.#play(reply))
      .catch((error: unknown) => this.fail(error));
  }
}

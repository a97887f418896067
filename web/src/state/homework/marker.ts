/** Marks handed-in work again, from its answers alone. */

import { unattended, type Work } from "../exercise/exercise.ts";
import { judge, type Verdict } from "../exercise/judge.ts";
import { questionOf, type Setting } from "../exercise/setting.ts";
import { type Answer, type Task, taskOf } from "../exercise/task.ts";

export interface Assessment {
  task: Task | undefined;
  /** The tries that count. One that was out of reach has no verdict. */
  tries: { answer: Answer; verdict: Verdict | undefined }[];
  correct: boolean | null;
  hints: number;
}

/** Remembers its deals and verdicts, since a class gives the same few answers. */
export class Marker {
  readonly #tasks = new Map<string, Task | undefined>();
  readonly #verdicts = new Map<string, Verdict | undefined>();

  async task(setting: Setting): Promise<Task | undefined> {
    const question = questionOf(setting);
    if (!this.#tasks.has(question))
      this.#tasks.set(question, await unattended((inquiry) => taskOf(setting, inquiry)));
    return this.#tasks.get(question);
  }

  async assess(setting: Setting, { answers, hints }: Work): Promise<Assessment> {
    const task = await this.task(setting);
    const tries: Assessment["tries"] = [];
    for (const answer of answers.slice(0, setting.attempts)) {
      const key = `${questionOf(setting)}|${answer.first}|${answer.answer}`;
      if (task && !this.#verdicts.has(key))
        this.#verdicts.set(key, await unattended((inquiry) => judge(inquiry, task, answer)));
      const verdict = this.#verdicts.get(key);
      tries.push({ answer, verdict });
      if (!verdict || verdict.correct)
        return { task, tries, correct: verdict ? true : null, hints };
    }
    return { task, tries, correct: false, hints };
  }
}

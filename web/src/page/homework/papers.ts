import { unattended } from "../../state/exercise/exercise.ts";
import { readSetting } from "../../state/exercise/setting.ts";
import type { Task } from "../../state/exercise/task.ts";
import { assign, tidyName } from "../../state/homework/file.ts";
import { Marker } from "../../state/homework/marker.ts";
import { Store } from "../../state/store.ts";
import { causeOf, WordedError } from "../../text/failure.ts";
import { homeworkText as text } from "../../text/homework.ts";
import { puzzleText } from "../../text/puzzle.ts";
import type { Plan, Question } from "./plan.ts";
import { type Solution, solve } from "./solution.ts";

export const MOST_STUDENTS = 100;

export interface Paper {
  /** Empty for a paper that anyone may take. */
  student: string;
  exercises: { question: Question; task: Task; solution?: Solution }[];
}

/** A sheet dealt out for print: once, or for each student just as their browser would deal it. */
export class Papers extends Store {
  papers: Paper[] = [];
  /** How many there will be. */
  total = 0;
  problem = "";

  readonly #marker = new Marker();
  #wanted: [Plan, string, boolean] | undefined;

  /** Asking for the same again costs nothing. Only a key has solutions. */
  prepare(plan: Plan, names: string, isKey: boolean): void {
    const wanted: [Plan, string, boolean] = [plan, plan.personal ? names : "", isKey];
    if (wanted.every((value, index) => value === this.#wanted?.[index])) return;
    const students = [...new Set(wanted[1].split("\n").map(tidyName))].filter(Boolean);
    [this.#wanted, this.papers, this.problem] = [wanted, [], ""];
    if (students.length > MOST_STUDENTS) {
      [this.total, this.problem] = [0, text.tooManyStudents({ most: MOST_STUDENTS })];
      return;
    }
    this.total = students.length || 1;
    this.#deal(wanted, students.length ? students : [""]).catch((error) => {
      if (this.#wanted === wanted) [this.total, this.problem] = [0, causeOf(error)];
      this.notify();
    });
  }

  async #deal(wanted: [Plan, string, boolean], students: string[]): Promise<void> {
    const [{ questions }, , isKey] = wanted;
    const settings = questions.map(({ attributes }) => readSetting(attributes));
    for (const student of students) {
      const paper: Paper = { student, exercises: [] };
      for (const [index, { setting }] of assign(settings, student || undefined).entries()) {
        const task = await this.#marker.task(setting);
        if (!task) throw new WordedError(() => puzzleText.notDealt);
        const solution = isKey ? await unattended((inquiry) => solve(inquiry, task)) : undefined;
        if (this.#wanted !== wanted) return;
        paper.exercises.push({ question: questions[index], task, solution });
      }
      this.papers = [...this.papers, paper];
      this.notify();
    }
  }
}

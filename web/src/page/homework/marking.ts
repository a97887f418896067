import type { Field } from "../../state/csv.ts";
import { NO_WORK } from "../../state/exercise/exercise.ts";
import { questionOf, readSetting, type Setting } from "../../state/exercise/setting.ts";
import {
  assign,
  LARGEST_FILE,
  personOf,
  readSubmission,
  type Submission,
  tidyName,
  worksIn,
} from "../../state/homework/file.ts";
import { type Assessment, Marker } from "../../state/homework/marker.ts";
import { Store } from "../../state/store.ts";
import { causeOf, WordedError } from "../../text/failure.ts";
import { homeworkText as text } from "../../text/homework.ts";
import type { Phrase } from "../../text/messages.ts";
import { sheetText } from "../../text/sheet.ts";
import type { Plan, Question } from "./plan.ts";

export const MOST_FILES = 2000;
/** The page gets a turn at least this often, and the table is drawn no more often than that. */
const TURN_MS = 40;
const REPORT_MS = 250;

export type HandedIn = Pick<File, "name" | "size" | "text">;

export interface Column extends Question {
  setting: Setting;
}

export interface Row {
  file: string;
  student: string;
  score: number;
  cells: (Assessment & { setting: Setting })[];
}

export interface Note {
  file: string;
  why: Phrase;
}

/** The answers of a class, marked against the teacher's own sheet: a file decides neither the questions nor the limits. */
export class Marking extends Store {
  plan: Plan | undefined;
  columns: Column[] = [];
  /** By the students' names. */
  rows: Row[] = [];
  notes: Note[] = [];
  files: HandedIn[] = [];
  /** How many of the files have been dealt with. */
  done = 0;

  readonly #marker = new Marker();
  readonly #collator = new Intl.Collator(undefined, { numeric: true });
  /** For each person, the files seen and the answers in them. */
  #seen = new Map<string, { file: string; answers: string }[]>();
  /** Stands for the run under way, which ends when it is replaced. */
  #run: object | undefined;

  get isBusy(): boolean {
    return !!this.#run;
  }

  /** Files that were added before are marked again. */
  open(plan: Plan | undefined): void {
    this.plan = plan;
    this.#restart();
  }

  add(files: HandedIn[]): void {
    const room = MOST_FILES - this.files.length;
    if (files.length > room)
      this.notes.push({
        file: files[room].name,
        why: () => text.tooManyFiles({ most: MOST_FILES }),
      });
    this.files = [...this.files, ...files.slice(0, room)];
    this.#goOn();
  }

  forget(): void {
    this.files = [];
    this.#restart();
  }

  /** A score is 1 or 0, and empty where the solver could not tell. Programs read the headings. */
  records(): Field[][] {
    const labels = this.columns.map(({ attributes }, index) => attributes.id || `${index + 1}`);
    const details = labels.flatMap((label) =>
      ["tries", "hints", "answer"].map((name) => `${name}_${label}`),
    );
    return [
      ["student", "file", "score", "of", ...labels.map((label) => `score_${label}`), ...details],
      ...this.rows.map(({ student, file, score, cells }) => [
        ...[student, file, score, cells.length],
        ...cells.map(({ correct }) => (correct === null ? null : Number(correct))),
        ...cells.flatMap(({ tries, hints }) => [tries.length, hints, tries.at(-1)?.answer.answer]),
      ]),
    ];
  }

  #restart(): void {
    [this.rows, this.notes, this.done, this.#seen, this.#run] = [[], [], 0, new Map(), undefined];
    // A student's sheet leaves out an exercise that it cannot read, and so must we.
    this.columns = (this.plan?.questions ?? []).flatMap((question) => {
      try {
        return { ...question, setting: readSetting(question.attributes) };
      } catch (error) {
        this.notes.push({
          file: this.plan?.name ?? "",
          why: () => text.skipped({ cause: causeOf(error) }),
        });
        return [];
      }
    });
    this.#goOn();
  }

  #goOn(): void {
    if (this.plan && !this.#run && this.done < this.files.length) {
      this.#run = {};
      void this.#markAll(this.#run, this.plan);
    }
    this.notify();
  }

  async #markAll(run: object, plan: Plan): Promise<void> {
    let [turn, report] = [performance.now(), performance.now()];
    while (this.done < this.files.length) {
      const file = this.files[this.done];
      const outcome = await this.#mark(file, plan).catch(
        (error): Phrase =>
          () =>
            causeOf(error),
      );
      if (this.#run !== run) return;
      if (typeof outcome === "function") this.notes.push({ file: file.name, why: outcome });
      else this.#enter(outcome);
      this.done++;
      if (performance.now() > report + REPORT_MS) {
        report = performance.now();
        this.notify();
      }
      if (performance.now() > turn + TURN_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        if (this.#run !== run) return;
        turn = performance.now();
      }
    }
    this.#run = undefined;
    this.notify();
  }

  async #mark(
    file: HandedIn,
    plan: Plan,
  ): Promise<{ row: Row; submission: Submission; missing: number[] }> {
    if (file.size > LARGEST_FILE) throw new WordedError(() => sheetText.tooLarge);
    const json = await file
      .text()
      .catch(() => Promise.reject(new WordedError(() => text.unreadable)));
    const submission = readSubmission(json);
    const { sheet, student } = submission;
    if (sheet !== tidyName(plan.name))
      throw new WordedError(() => sheetText.otherSheet({ name: sheet }));
    const works = worksIn(submission);
    const assigned = assign(
      this.columns.map(({ setting }) => setting),
      plan.personal ? student : undefined,
    );
    const missing = assigned.flatMap(({ key }, index) => (works.has(key) ? [] : index + 1));
    if (missing.length === assigned.length) throw new WordedError(() => text.noneMatch);
    const cells: Row["cells"] = [];
    for (const { setting, key } of assigned)
      cells.push({ ...(await this.#marker.assess(setting, works.get(key) ?? NO_WORK)), setting });
    const score = cells.filter(({ correct }) => correct).length;
    return { row: { file: file.name, student, score, cells }, submission, missing };
  }

  #enter({
    row,
    submission,
    missing,
  }: {
    row: Row;
    submission: Submission;
    missing: number[];
  }): void {
    const note = (why: Phrase): unknown => this.notes.push({ file: row.file, why });
    const answers = JSON.stringify(
      submission.items.map(({ setting, work }) => [questionOf(setting), work.answers]),
    );
    const earlier = this.#seen.get(personOf(row.student)) ?? [];
    const twin = earlier.find((it) => it.answers === answers);
    if (!row.student) note(() => text.nameless);
    else if (twin) return void note(() => text.repeats({ file: twin.file }));
    else if (earlier.length) note(() => text.sameName({ file: earlier[0].file }));
    this.#seen.set(personOf(row.student), [...earlier, { file: row.file, answers }]);
    if (missing.length) note(() => text.differs({ numbers: missing, count: missing.length }));
    const place = this.rows.findIndex(
      ({ student }) => this.#collator.compare(student, row.student) > 0,
    );
    this.rows.splice(place < 0 ? this.rows.length : place, 0, row);
  }
}

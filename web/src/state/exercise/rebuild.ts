/** Rebuild a layout from halves of its dominoes, then say whose turn it is and who wins. */

import type { Reconstruction } from "../../generated/bindings.js";
import { playerName } from "../../text/common.ts";
import { puzzleText as text } from "../../text/puzzle.ts";
import { PLAYERS } from "./judge.ts";
import { type Feedback, Round } from "./round.ts";
import type { Answer } from "./task.ts";

export type Half = "r" | "b" | ".";

const NEXT: Record<Half, Half> = { ".": "r", r: "b", b: "." };
/** Stands in a draft for a question that is not answered yet. */
const BLANK = "-";

const halves = (grid: string): Half[] => [...grid.replaceAll("/", "")] as Half[];

export class Rebuild extends Round {
  readonly #layout = this.task.layout as Reconstruction;
  readonly width = this.#layout.clues.split("/")[0].length;
  /** Row by row, from the top. */
  cells = halves(this.#layout.clues);
  readonly given = this.cells.map((cell) => cell !== ".");
  isRebuilt = false;
  /** Each is 1 or 2, or 0 until it is chosen. */
  readonly named = { turn: 0, winner: 0 };

  get rows(): number[][] {
    const { width, cells } = this;
    const all = [...cells.keys()];
    return all.filter((at) => at % width === 0).map((first) => all.slice(first, first + width));
  }

  get #grid(): string {
    return this.rows.map((row) => row.map((at) => this.cells[at]).join("")).join("/");
  }

  get draft(): Answer {
    const players = Object.values(this.named).map((player) => PLAYERS[player - 1] ?? BLANK);
    return { answer: [this.#grid, ...(this.isRebuilt ? players : [])].join(" ") };
  }

  load({ answer }: Answer): void {
    const [grid, turn, winner] = answer.split(" ");
    const stored = halves(grid);
    this.cells = this.cells.map((cell, at) =>
      this.given[at] || !NEXT[stored[at]] ? cell : stored[at],
    );
    this.isRebuilt = !!turn && this.#grid === this.#layout.solution;
    this.named.turn = PLAYERS.indexOf(turn) + 1;
    this.named.winner = PLAYERS.indexOf(winner) + 1;
  }

  isLocked(at: number): boolean {
    return this.given[at] || this.isRebuilt || !this.isOpen;
  }

  /** A board has at most eight columns. */
  describe(at: number, isGiven = this.given[at]): string {
    const { width, cells } = this;
    const name = `${"abcdefgh"[at % width]}${cells.length / width - Math.floor(at / width)}`;
    const cell = text[`cell-${cells[at] === "." ? "empty" : (cells[at] as "r" | "b")}`]({ name });
    return isGiven ? text.given({ cell }) : cell;
  }

  turnCell(at: number): void {
    if (this.isLocked(at)) return;
    this.cells[at] = NEXT[this.cells[at]];
    this.edited();
  }

  name(question: "turn" | "winner", player: number): void {
    if (!this.isOpen) return;
    this.named[question] = player;
    this.edited();
  }

  /** The right layout is half of an answer, and uses up no try. */
  override check(): void {
    if (!this.isOpen) return;
    if (!this.isRebuilt && this.#grid === this.#layout.solution) {
      this.isRebuilt = true;
      this.say({ why: () => text.rebuilt, correct: true });
    } else if (this.isRebuilt && !(this.named.turn && this.named.winner)) {
      this.say({ why: () => text.unanswered });
    } else super.check();
  }

  protected async advise(rung: number): Promise<Feedback> {
    const { solution, position, player } = this.#layout;
    if (this.isRebuilt) {
      if (rung < 2) return { why: () => (rung ? text.regionsAdvice : text.wrongTurn) };
      const value = (await this.inquiry.analysis(position)).grundy as number;
      return { why: () => text.freeCells({ player: playerName(player), value }) };
    }
    const solved = halves(solution);
    const count = solved.filter((cell) => cell !== ".").length / 2;
    if (!rung) return { why: () => text.total({ count }) };
    const at = this.cells.findIndex((cell, index) => cell !== solved[index]);
    if (at < 0) return { why: () => text.complete };
    [this.cells[at], this.given[at]] = [solved[at], true];
    return { why: () => text.filled({ cell: this.describe(at, false) }) };
  }
}

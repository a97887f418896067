/** The paint and labels that an author puts on a board by pointing. */

import { PAINTS, type Paint } from "../../boards/layout.ts";
import { embedText } from "../../text/embed.ts";
import { WordedError } from "../../text/failure.ts";

export type Tool = Paint | "label";

/** X is followed by Y, and 1 by 2. Any other text stays. */
function following(label: string): string {
  if (/^\d{1,6}$/.test(label)) return `${Number(label) + 1}`;
  return /^[A-Ya-y]$/.test(label) ? String.fromCharCode(label.charCodeAt(0) + 1) : label;
}

export class Annotations {
  tool: Tool = "yellow";
  /** What the next label says. */
  label = "A";

  readonly #paint = new Map<string, Paint>();
  readonly #labels = new Map<string, string>();
  /** Whether the author typed the present label, and so wants it on the next piece. */
  #isTyped = false;

  get isEmpty(): boolean {
    return !this.#paint.size && !this.#labels.size;
  }

  type(label: string): void {
    [this.tool, this.label, this.#isTyped] = ["label", label, true];
  }

  /** Whether the tool would undo its work on this piece. */
  isOn(piece: string): boolean {
    return this.tool === "label" ? this.#labels.has(piece) : this.#paint.get(piece) === this.tool;
  }

  /** Uses the tool on a piece, or undoes that. Throws on a label that the attribute could not hold. */
  point(piece: string): void {
    const { tool } = this;
    const label = this.label.trim();
    if (tool === "label" && label.includes(";")) throw new WordedError(() => embedText.semicolon);
    if (tool !== "label") {
      if (this.isOn(piece)) this.#paint.delete(piece);
      else this.#paint.set(piece, tool);
    } else if (!label || (this.isOn(piece) && !this.#isTyped)) this.#labels.delete(piece);
    else {
      this.#labels.set(piece, label);
      [this.label, this.#isTyped] = [following(label), false];
    }
  }

  clear(): void {
    this.#paint.clear();
    this.#labels.clear();
  }

  attributes(): Record<string, string> {
    const paint = PAINTS.flatMap((colour) => {
      const pieces = [...this.#paint].flatMap(([piece, own]) => (own === colour ? piece : []));
      return pieces.length ? `${colour}: ${pieces.join(" ")}` : [];
    });
    const labels = [...this.#labels].map(([piece, text]) => `${piece}: ${text}`);
    return {
      ...(paint.length ? { paint: paint.join("; ") } : {}),
      ...(labels.length ? { labels: labels.join("; ") } : {}),
    };
  }
}

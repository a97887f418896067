/** Text that outlasts the page. It may refuse, and another page may write to it. */
export interface Keeper {
  read(): string | null;
  write(text: string): void;
}

/** All that the playground's state needs of a browser. */
export interface Browser {
  /** Rewrites the part after the `#` of the present entry of the history. */
  replace(fragment: string): void;
  /** Leaves the present entry behind, and goes on in a copy of it. */
  turnPage(): void;
  /** Shared by all tabs, and kept between visits. */
  lasting: Keeper;
  /** This tab's own, kept over a reload. */
  passing: Keeper;
}

/** The fields of a stored object of version 1, and null for one of a later version. */
export function readStored(text: string | null): Record<string, unknown> | null {
  try {
    const stored = JSON.parse(text ?? "");
    return stored.version > 1 ? null : stored;
  } catch {
    return {};
  }
}

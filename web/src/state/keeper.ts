/** Text that outlasts the page. Another tab may write to it. */
export interface Keeper {
  read(): string | null;
  /** Whether the text was kept: a browser may refuse, or be full. */
  write(text: string): boolean;
}

/** A keeper in one of the browser's stores. A sandboxed frame refuses even to hand over the store. */
export function keeperIn(storage: () => Storage, key: string): Keeper {
  return {
    read() {
      try {
        return storage().getItem(key);
      } catch {
        return null;
      }
    },
    write(text) {
      try {
        storage().setItem(key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** The fields of a stored object of version 1: none if it is damaged, and null for a later version. */
export function readStored(text: string | null): Record<string, unknown> | null {
  try {
    const stored = JSON.parse(text ?? "");
    return stored.version > 1 ? null : stored;
  } catch {
    return {};
  }
}

import * as v from "valibot";

const PREFIX = "jackdaw.";

export interface Note<T> {
  read(): T | undefined;
  write(value: T): void;
  clear(): void;
}

/** What a browser that blocks a site's storage refuses is simply absent. */
export function unlessRefused<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * A small value in Web Storage, for what must be read or written at once. Nothing kept this way is worth
 * an error message, so a note that is damaged, or that the browser refuses, is simply absent.
 */
export function note<T>(
  area: "localStorage" | "sessionStorage",
  name: string,
  schema: v.GenericSchema<unknown, T>,
): Note<T> {
  const key = PREFIX + name;
  const attempt = <Result>(action: (storage: Storage) => Result) => unlessRefused(() => action(window[area]));
  return {
    read: () =>
      attempt((storage) => {
        // Absence must not throw: the first error of a page has V8 parse the whole script again.
        const stored = storage.getItem(key);
        return stored === null ? undefined : v.parse(schema, JSON.parse(stored));
      }),
    write: (value) => attempt((storage) => storage.setItem(key, JSON.stringify(value))),
    clear: () => attempt((storage) => storage.removeItem(key)),
  };
}

/** The names of the lasting notes that begin so. */
export function noteNames(start: string): string[] {
  const keys =
    unlessRefused(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX + start)) ?? [];
  return keys.map((key) => key.slice(PREFIX.length)).sort();
}

/** The lasting notes, for a backup. */
export function readNotes(): Record<string, string> {
  return Object.fromEntries(Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX)));
}

/** What this device has noted itself stays. */
export function restoreNotes(notes: Record<string, string>): void {
  for (const [key, value] of Object.entries(notes)) {
    if (key.startsWith(PREFIX) && localStorage.getItem(key) === null) localStorage.setItem(key, value);
  }
}

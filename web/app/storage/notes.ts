import * as v from "valibot";

export interface Note<T> {
  read(): T | undefined;
  write(value: T): void;
  clear(): void;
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
  const key = `jackdaw.${name}`;
  const attempt = <Result>(action: (storage: Storage) => Result) => {
    try {
      return action(window[area]);
    } catch {
      return undefined;
    }
  };
  return {
    read: () => attempt((storage) => v.parse(schema, JSON.parse(storage.getItem(key) ?? ""))),
    write: (value) => attempt((storage) => storage.setItem(key, JSON.stringify(value))),
    clear: () => attempt((storage) => storage.removeItem(key)),
  };
}

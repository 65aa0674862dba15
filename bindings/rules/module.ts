import { readAsset } from "#read-asset";
import createRules from "../wasm/rules.js";
import type { BookHandle, Json } from "./types.js";

/** Shares one load among all callers. A failure is not kept, so the next call tries again. */
function loadOnce<T>(name: string, load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= load().catch((cause: unknown) => {
      loading = undefined;
      throw new Error(
        `The ${name} failed to load: ${cause instanceof Error ? cause.message : String(cause)}`,
        { cause },
      );
    }));
}

export const loadRules = loadOnce("chess rules", async () =>
  createRules({ wasmBinary: await readAsset(new URL("../wasm/rules.wasm", import.meta.url)) }),
);

export const loadBuiltInBook = loadOnce("opening book", async (): Promise<BookHandle> => {
  const bytes = await readAsset(new URL("../assets/book.bin", import.meta.url));
  const book = new (await loadRules()).Book();
  const failure = book.load(bytes);
  if (failure === "") return book;
  book.delete();
  throw new Error(failure);
});

export function parse<T>(json: Json<T>): T {
  return JSON.parse(json) as T;
}

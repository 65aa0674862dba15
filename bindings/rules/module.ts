import { readAsset } from "#read-asset";
import { instantiateRules } from "./glue.js";
import type { Json, Loadable } from "./types.js";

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

function filled<T extends Loadable>(handle: T, bytes: Uint8Array): T {
  const failure = handle.load(bytes);
  if (failure === "") return handle;
  handle.delete();
  throw new Error(failure);
}

export const loadRules = loadOnce("chess rules", async () =>
  instantiateRules(await readAsset(new URL("../wasm/rules.wasm", import.meta.url))),
);

export const loadBuiltInBook = loadOnce("opening book", async () => {
  const bytes = await readAsset(new URL("../assets/book.bin", import.meta.url));
  return filled(new (await loadRules()).Book(), bytes);
});

export const loadOpeningNames = loadOnce("opening names", async () => {
  const bytes = await readAsset(new URL("../assets/opening-names.bin", import.meta.url));
  return filled(new (await loadRules()).Names(), bytes);
});

export function parse<T>(json: Json<T>): T {
  return JSON.parse(json) as T;
}

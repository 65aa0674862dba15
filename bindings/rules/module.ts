import { readAsset } from "#read-asset";
import { instantiateRules } from "./glue.js";
import type { Json, Loadable, RulesModule } from "./types.js";

/** Shares one load among all callers. A failure is not kept, so the next call tries again. */
export function loadOnce<T>(name: string, load: () => Promise<T>): () => Promise<T> {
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

let rules: RulesModule | undefined;

/** There is one instance, however it is come by, since games and books are pointers into its memory. */
export function rulesOf(module: WebAssembly.Module): RulesModule {
  return (rules ??= instantiateRules(module) as RulesModule);
}

export const loadRules = loadOnce(
  "chess rules",
  async () => rules ?? rulesOf(await WebAssembly.compile(await readAsset("wasm/rules.wasm"))),
);

export const loadBuiltInBook = loadOnce("opening book", async () => {
  const bytes = await readAsset("assets/book.bin");
  return filled(new (await loadRules()).Book(), bytes);
});

export const loadOpeningNames = loadOnce("opening names", async () => {
  const bytes = await readAsset("assets/opening-names.bin");
  return filled(new (await loadRules()).Names(), bytes);
});

export function parse<T>(json: Json<T>): T {
  return JSON.parse(json) as T;
}

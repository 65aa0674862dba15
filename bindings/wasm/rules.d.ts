import type { RulesModule } from "../rules/types.js";

/** Emscripten's glue, which the build writes to dist/lib/wasm/. */
export default function createRules(options: { wasmBinary: Uint8Array }): Promise<RulesModule>;

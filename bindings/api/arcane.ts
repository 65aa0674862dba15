import type { Arcane, ArcaneOptions } from "./types.js";

/** A new, independent game of Arcane Chess. Its code is loaded by the first call, so ordinary chess never pays for it. */
export async function createArcane(options?: ArcaneOptions): Promise<Arcane> {
  const { newArcane } = await import("../arcane/arcane.js");
  return newArcane(options);
}

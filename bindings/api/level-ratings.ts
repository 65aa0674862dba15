import { loadRules, parse } from "../rules/module.js";

/** Roughly how each level plays, level 1 first. The ratings are on an engine's scale, and good to 100 or 200 points. */
export async function getLevelRatings(): Promise<number[]> {
  return parse((await loadRules()).levelRatings());
}

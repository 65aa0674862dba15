import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 110_000;

/** Resolves to the first truthy answer of `look`. It needs no `Date`, which tests may have stopped. */
export async function until(look, what = String(look)) {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (let pause = 1; performance.now() < giveUpAt; pause = Math.min(2 * pause, 50)) {
    const answer = await look();
    if (answer) return answer;
    await sleep(pause);
  }
  throw new Error(`Waited in vain for ${what}`);
}

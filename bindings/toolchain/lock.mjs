import { mkdirSync } from "node:fs";
import path from "node:path";
import lockfile from "proper-lockfile";

const RETRY_MS = 250;
const LONGEST_WAIT_MS = 30 * 60_000;

/**
 * Does `work` while no other process works on `target`, so that several builds can be started at once.
 * @template T
 * @param {string} target
 * @param {() => Promise<T>} work
 */
export async function withLock(target, work) {
  mkdirSync(path.dirname(target), { recursive: true });
  const release = await lockfile.lock(target, {
    realpath: false,
    stale: 30_000,
    retries: { retries: LONGEST_WAIT_MS / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
  });
  try {
    return await work();
  } finally {
    await release();
  }
}

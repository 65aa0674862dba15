import { wrap } from "comlink";
import type { Remote } from "comlink";
import { announceChange } from "../storage/saver";
import { text } from "../text";
import type { Jobs } from "./jobs.worker";

/**
 * Runs work on the whole library in a worker of its own. Ending that worker frees all its memory, and is a
 * safe way to cancel, because it writes only in transactions.
 */
export async function runJob<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, signal?: AbortSignal) {
  signal?.throwIfAborted();
  const worker = new Worker(new URL("./jobs.worker.ts", import.meta.url), { type: "module" });
  try {
    return await new Promise<Result>((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message || text.errors.checkConnection));
      signal?.addEventListener("abort", () => reject(signal.reason as Error));
      job(wrap<Jobs>(worker)).then(resolve, reject);
    });
  } finally {
    worker.terminate();
    announceChange();
  }
}

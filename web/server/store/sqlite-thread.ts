import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { wrap } from "comlink";
import type { Store } from "./store.ts";

/** The build writes it beside this file. */
const WORKER = new URL("./sqlite-worker.js", import.meta.url);

/**
 * SQLite on a thread of its own. Node.js accepts one connection for each turn of its event loop, so a loop that
 * waited for every sync would keep players out when they all come back after a restart.
 */
export async function sqliteThread(file: string): Promise<Store> {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(WORKER, { workerData: { file, port: port2 }, transferList: [port2] });
  await once(worker, "message");
  const remote = wrap<Store>(port1);

  return {
    append: (additions) => remote.append(additions),
    read: (game, after) => remote.read(game, after),
    due: (now, status, limit) => remote.due(now, status, limit),
    remove: (game) => remote.remove(game),
    countOpen: () => remote.countOpen(),
    finished: (variant) => remote.finished(variant),
    pulses: () => remote.pulses(),
    putPulse: (pulse) => remote.putPulse(pulse),
    outages: (endingAfter) => remote.outages(endingAfter),
    putOutage: (outage) => remote.putOutage(outage),
    visits: (game) => remote.visits(game),
    putVisits: (visits) => remote.putVisits(visits),
    forget: (before) => remote.forget(before),
    follow(follower) {
      worker.on("message", () => follower.onGap());
      return Promise.resolve();
    },
    async close() {
      await remote.close();
      await worker.terminate();
    },
  };
}

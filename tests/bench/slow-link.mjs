// A phone's connection to a server on this machine. Chromium's own throttling would miss the service worker's downloads.
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "./probes.mjs";

/** Lighthouse's "slow 4G". */
const BYTES_A_MS = 1.6e6 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 2920;

/** Resolves to `{ server, url }`. All connections share the rate, and a new one costs a round trip of its own. */
export function slowLink(target) {
  const { hostname, port } = new URL(target);
  let freeAt = 0;

  async function download(from, to) {
    let busyUntil = 0;
    let delivered;
    for await (const chunk of from) {
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        await sleep(Math.max(busyUntil - performance.now(), 0));
        // The next packet queues while this one is on its way, so that a late timer leaves the link no gap.
        busyUntil = Math.max(freeAt, performance.now());
        freeAt = busyUntil + packet.length / BYTES_A_MS;
        // Timers that are late may run in any order.
        delivered = Promise.all([delivered, sleep(freeAt - performance.now())]).then(() => to.write(packet));
      }
    }
  }

  const proxy = createServer({ noDelay: true }, (browser) => {
    const host = connect(Number(port), hostname);
    const connected = sleep(ROUND_TRIP_MS);
    browser.on("data", (request) =>
      connected.then(() => setTimeout(() => host.write(request), ROUND_TRIP_MS)),
    );
    browser.on("close", () => host.destroy()).on("error", () => undefined);
    download(host, browser).catch(() => browser.destroy());
  });
  return listen(proxy);
}

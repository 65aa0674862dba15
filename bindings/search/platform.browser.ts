import { NETWORK_PARTS } from "../platform/assets.js";
import { assetUrl } from "../platform/read-asset.browser.js";
import type { EngineName, FromWorker, Platform } from "./protocol.js";

// Read from globalThis, since the simulated browsers of test runners lack it and still use the rules.
const canShareMemory = globalThis.crossOriginIsolated;
const build = canShareMemory ? "threads" : "single";
const bootstraps: Record<string, string> = {};

/** A worker's script must be of the page's origin, but may import one from another. Threads start from it too. */
function sameOrigin(script: string): string {
  if (new URL(script).origin === self.origin) return script;
  const source = new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" });
  return (bootstraps[script] ??= URL.createObjectURL(source));
}

export const platformFor = (name: EngineName): Platform => ({
  canShareMemory,
  // With no core left for the page, a touch takes twice as long to be drawn.
  cores: Math.max(navigator.hardwareConcurrency - 1, 1),
  startWorker(onMessage) {
    const worker = new Worker(sameOrigin(assetUrl(`wasm/${name}-${build}.worker.js`)), { type: "module" });
    worker.postMessage({
      module: assetUrl(`wasm/${name}-${build}.wasm`),
      assets: Object.fromEntries(NETWORK_PARTS.map((path) => [path, assetUrl(path)])),
    });
    worker.onmessage = (event: MessageEvent<FromWorker>) => onMessage(event.data);
    // A script that could not be fetched gives a bare event with no message.
    worker.onerror = (event: Event) =>
      onMessage({
        type: "broken",
        message: event instanceof ErrorEvent ? event.message : "its script did not load",
      });
    return {
      post: (message) => worker.postMessage(message),
      setBusy: () => undefined,
      terminate: () => worker.terminate(),
    };
  },
});

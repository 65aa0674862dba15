import { NETWORK_PARTS } from "../platform/assets.js";
import { assetUrl } from "../platform/read-asset.browser.js";
import type { EngineName, FromWorker, Platform } from "./protocol.js";
import { createWatchdog } from "./watchdog.js";

// Read from globalThis, since the simulated browsers of test runners lack it and still use the rules. WebKit on Linux
// isolates a page, and yet gives it no shared memory.
const canShareMemory = globalThis.crossOriginIsolated && "SharedArrayBuffer" in globalThis;
const build = canShareMemory ? "threads" : "single";
const bootstraps: Record<string, string> = {};

/**
 * A worker's script must be of the page's origin, but may import one from another. Threads start from it too.
 * On an isolated page WebKit refuses a static import, so messages are kept until a dynamic one has arrived.
 */
function sameOrigin(script: string): string {
  if (new URL(script).origin === self.origin) return script;
  const source = `const early = []; onmessage = (event) => early.push(event);
    import(${JSON.stringify(script)}).then(() => early.forEach((event) => onmessage(event))).catch(reportError);`;
  return (bootstraps[script] ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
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
    const watchdog = createWatchdog(() =>
      onMessage({ type: "broken", message: "its worker stopped answering" }),
    );
    watchdog.setBusy(true);
    worker.onmessage = (event: MessageEvent<FromWorker>) => {
      watchdog.hear();
      onMessage(event.data);
    };
    worker.onerror = (event: Event) => {
      // The caller is told, so the page need not see it as an uncaught error.
      event.preventDefault();
      // A script that could not be fetched gives a bare event with no message.
      onMessage({
        type: "broken",
        message: event instanceof ErrorEvent ? event.message : "its script did not load",
      });
    };
    return {
      post: (message) => worker.postMessage(message),
      setBusy: (busy) => watchdog.setBusy(busy),
      terminate() {
        watchdog.setBusy(false);
        worker.terminate();
      },
    };
  },
});

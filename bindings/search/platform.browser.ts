import type { FromWorker, Platform } from "./protocol.js";

export const platform: Platform = {
  canShareMemory: crossOriginIsolated,
  cores: navigator.hardwareConcurrency,
  startWorker(onMessage) {
    const worker = new Worker(new URL("./worker.browser.js", import.meta.url), { type: "module" });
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
};

import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { assetFile } from "../platform/read-asset.node.js";
import type { EngineName, Platform } from "./protocol.js";

export const platformFor = (name: EngineName): Platform => ({
  canShareMemory: true,
  cores: availableParallelism(),
  startWorker(onMessage) {
    // The program's own flags, such as --input-type, may not apply to a worker's file.
    const worker = new Worker(assetFile("search/worker.node.js"), { execArgv: [], workerData: name });
    worker.on("message", onMessage);
    worker.on("error", (error: Error) => onMessage({ type: "broken", message: error.message }));
    worker.on("exit", () => onMessage({ type: "broken", message: "its thread ended" }));
    return {
      post: (message) => worker.postMessage(message),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },
});

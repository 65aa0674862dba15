import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import createModule from "../wasm/search-node.js";
import { createService } from "./service.js";

parentPort?.on(
  "message",
  createService({
    post: (message) => parentPort?.postMessage(message),
    loadModule: () => createModule(),
    nextTask: setImmediate,
  }),
);

import { setImmediate } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import type { EngineName } from "./protocol.js";
import { createService } from "./service.js";

const GLUE = {
  search: () => import("../wasm/search-node.js"),
  arcane: () => import("../wasm/arcane-node.js"),
};

parentPort?.on(
  "message",
  createService({
    post: (message) => parentPort?.postMessage(message),
    loadModule: async () => (await GLUE[workerData as EngineName]()).default(),
    nextTask: setImmediate,
  }),
);

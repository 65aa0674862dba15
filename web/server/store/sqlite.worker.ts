import { parentPort, workerData, type MessagePort } from "node:worker_threads";
import { expose } from "comlink";
import { openDatabase } from "./sqlite-schema.ts";
import { sqliteStore } from "./sqlite.ts";

const { file, port } = workerData as { file: string; port: MessagePort };
const store = sqliteStore(openDatabase(file));
const announceGap = () => parentPort?.postMessage("gap");

expose(store, port);
await store.follow({ onEntry: announceGap, onVisit: announceGap, onGap: announceGap });
parentPort?.postMessage("ready");

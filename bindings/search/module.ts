import type { Task, TaskName, TaskResults } from "./tasks.js";
import type { SearchProgress } from "./types.js";

/** What the C++ search calls while it runs. */
export interface SearchHost {
  /** Only the single-threaded build can wait for a promise. */
  shouldStop(): boolean | Promise<boolean>;
  onProgress(progress: SearchProgress): void;
}

type Outcome = TaskResults[TaskName] | string;
type TaskMethod = (task: Task, host: SearchHost) => Outcome | Promise<Outcome>;

/** search_module.cpp. A string result is the cause of a refusal, or empty. */
export interface WasmSearch extends Record<TaskName, TaskMethod> {
  loadNetwork(bytes: Uint8Array): string;
  setHash(megabytes: number): boolean;
  setThreads(count: number): void;
  threadsHaveStarted(): boolean;
}

export interface SearchModule {
  Search: new () => WasmSearch;
  memoryBytes(): number;
}

/** uci_module.cpp. */
export interface WasmUci {
  start(network: Uint8Array): string;
  /** False on "quit". */
  handle(line: string): boolean;
  finish(): void;
}

export interface NodeModule extends SearchModule {
  Uci: new () => WasmUci;
}

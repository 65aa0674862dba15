import type { Task, TaskName, TaskResults } from "./tasks.js";
import type { EngineInfo, EngineSettings, SearchProgress } from "./types.js";

/** How often a worker that has a job says that it is alive. */
export const HEARTBEAT_MS = 1000;

/** The worker does one job at a time, and ends each with "done" or "refused". */
export type ToWorker =
  /**
   * The first message. With a flag in shared memory the worker runs the threaded build, which reads the flag
   * while it searches. Without one it runs the single-threaded build, which pauses to hear "stop".
   */
  | { type: "load"; stopFlag: Int32Array | undefined }
  /** Without a task, it only applies the settings. */
  | { type: "job"; settings: EngineSettings; task: Task | undefined }
  | { type: "stop" };

export interface JobResult {
  info: EngineInfo;
  report: TaskResults[TaskName] | undefined;
}

export type FromWorker =
  | { type: "alive" }
  | { type: "progress"; progress: SearchProgress }
  | { type: "done"; result: JobResult }
  | { type: "refused"; message: string }
  /** The worker is of no more use. */
  | { type: "broken"; message: string };

/** The part of a worker that browsers and Node.js spell differently. */
export interface EngineWorker {
  post(message: ToWorker): void;
  /** An idle worker may be silent, and lets a Node.js program exit. */
  setBusy(busy: boolean): void;
  terminate(): void;
}

/** The name of a set of search modules: those of chess, or of Arcane Chess. */
export type EngineName = "search" | "arcane";

export interface Platform {
  canShareMemory: boolean;
  /** How many the search may keep busy. */
  cores: number;
  startWorker: (onMessage: (message: FromWorker) => void) => EngineWorker;
}

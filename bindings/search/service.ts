import { TOP_LEVEL } from "./levels.js";
import type { SearchHost, SearchModule, WasmSearch } from "./module.js";
import { readNetwork } from "./network.js";
import { HEARTBEAT_MS, type FromWorker, type ToWorker } from "./protocol.js";
import type { Task } from "./tasks.js";
import type { EngineSettings } from "./types.js";

/** How long the single-threaded build searches before it looks for a "stop". */
const SLICE_MS = 10;

export interface WorkerScope {
  post: (message: FromWorker) => void;
  loadModule: () => Promise<SearchModule>;
  /** Resolves once waiting messages have had their turn. */
  nextTask: () => Promise<void>;
}

interface Loaded {
  module: SearchModule;
  engine: WasmSearch;
}

/** The worker's side of the protocol. Returns the handler for its messages. */
export function createService({ post, loadModule, nextTask }: WorkerScope): (message: ToWorker) => void {
  let loading: Promise<Loaded>;
  let stopFlag: Int32Array | undefined;
  let heardStop = false;
  let sliceEnd = 0;
  let nextBeat = 0;

  function beat(): void {
    nextBeat = performance.now() + HEARTBEAT_MS;
    post({ type: "alive" });
  }

  const host: SearchHost = {
    onProgress: (progress) => post({ type: "progress", progress }),
    shouldStop() {
      // No timer runs while the threaded build searches.
      if (performance.now() > nextBeat) beat();
      if (stopFlag) return Atomics.load(stopFlag, 0) !== 0;
      if (performance.now() < sliceEnd) return false;
      return nextTask().then(() => {
        sliceEnd = performance.now() + SLICE_MS;
        return heardStop;
      });
    },
  };

  async function load(): Promise<Loaded> {
    const [module, network] = await Promise.all([loadModule(), readNetwork()]);
    const engine = new module.Search();
    const fault = engine.loadNetwork(network);
    if (fault) throw new Error(fault);
    return { module, engine };
  }

  async function runJob(settings: EngineSettings, task: Task | undefined): Promise<FromWorker> {
    const { module, engine } = await loading;
    if (!engine.setHash(settings.hashMb)) {
      return {
        type: "refused",
        message: `There is not enough memory for a hash table of ${settings.hashMb} MB.`,
      };
    }
    const threads = stopFlag ? settings.threads : 1;
    // The lower levels search on one thread, so they need not pay for starting others.
    if (task?.name !== "search" || (task.level ?? TOP_LEVEL) === TOP_LEVEL) {
      engine.setThreads(threads);
      while (!engine.threadsHaveStarted()) await new Promise((resolve) => setTimeout(resolve, 1));
    }
    const report = task && (await engine[task.name](task, host));
    if (typeof report === "string") return { type: "refused", message: report };
    const info = {
      threaded: stopFlag !== undefined,
      threads,
      hashMb: settings.hashMb,
      memoryBytes: module.memoryBytes(),
    };
    return { type: "done", result: { info, report } };
  }

  return (message) => {
    if (message.type === "load") {
      stopFlag = message.stopFlag;
      loading = load();
    } else if (message.type === "stop") {
      heardStop = true;
    } else {
      heardStop = false;
      const heartbeat = setInterval(beat, HEARTBEAT_MS);
      runJob(message.settings, message.task)
        .finally(() => clearInterval(heartbeat))
        .then(post, (error: unknown) =>
          post({ type: "broken", message: error instanceof Error ? error.message : String(error) }),
        );
    }
  };
}

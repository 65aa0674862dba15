import type { EngineWorker, FromWorker, JobResult, Platform } from "./protocol.js";
import type { Task } from "./tasks.js";
import type { EngineSettings, SearchOptions } from "./types.js";

interface Job extends SearchOptions {
  settings: EngineSettings;
  task: Task | undefined;
  /** Once true, the caller hears no more of the job, whatever the worker still sends. */
  isSettled: boolean;
  settle: (outcome: JobResult | Error) => void;
}

/** Gives the games of a page their turns on one worker, which starts at the first job. */
export class SearchQueue {
  readonly #platform: Platform;
  readonly #stopFlag: Int32Array | undefined;
  #worker: EngineWorker | undefined;
  #running: Job | undefined;
  #waiting: Job[] = [];

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#stopFlag = platform.canShareMemory ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
  }

  run(settings: EngineSettings, task: Task | undefined, options: SearchOptions): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      const abort = () => this.#cancel(job);
      const job: Job = {
        ...options,
        settings,
        task,
        isSettled: false,
        settle(outcome) {
          job.isSettled = true;
          options.signal?.removeEventListener("abort", abort);
          if (outcome instanceof Error) reject(outcome);
          else resolve(outcome);
        },
      };
      if (options.signal?.aborted) return abort();
      options.signal?.addEventListener("abort", abort);

      for (const older of [this.#running, ...this.#waiting]) {
        if (older?.game === job.game) this.#cancel(older);
      }
      this.#waiting.push(job);
      this.#advance();
    });
  }

  #cancel(job: Job): void {
    job.settle(new DOMException("The search was ended before it finished.", "AbortError"));
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (job === this.#running) this.#stop();
  }

  #stop(): void {
    if (this.#stopFlag) Atomics.store(this.#stopFlag, 0, 1);
    else this.#worker?.post({ type: "stop" });
  }

  #advance(): void {
    const first = (purpose: Job["purpose"]) => this.#waiting.find((job) => job.purpose === purpose);
    const next = first("move") ?? first("review") ?? first("analysis");
    if (this.#running) {
      // Analysis may have no end, so it gives way and starts again later, helped by the hash table.
      if (
        next &&
        next.purpose !== "analysis" &&
        this.#running.purpose === "analysis" &&
        !this.#running.isSettled
      ) {
        if (!this.#waiting.includes(this.#running)) this.#waiting.unshift(this.#running);
        this.#stop();
      }
      return;
    }
    this.#worker?.setBusy(next !== undefined);
    if (!next) return;

    this.#waiting = this.#waiting.filter((job) => job !== next);
    this.#running = next;
    if (this.#stopFlag) Atomics.store(this.#stopFlag, 0, 0);
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.post({ type: "job", settings: next.settings, task: next.task });
    } catch (error) {
      this.#receive({ type: "broken", message: String(error) });
    }
  }

  #startWorker(): EngineWorker {
    const worker = this.#platform.startWorker((message) => {
      if (worker === this.#worker) this.#receive(message);
    });
    worker.post({ type: "load", stopFlag: this.#stopFlag });
    return worker;
  }

  #receive(message: FromWorker): void {
    if (message.type === "alive") return;
    const job = this.#running;
    const isWanted = job !== undefined && !job.isSettled && !this.#waiting.includes(job);
    if (message.type === "progress") {
      if (isWanted) job.onProgress?.(message.progress);
      return;
    }
    if (message.type === "broken") {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    this.#running = undefined;
    if (isWanted) {
      if (message.type === "done") job.settle(message.result);
      else if (message.type === "refused") job.settle(new Error(message.message));
      else job.settle(new Error(`The engine failed: ${message.message}`));
    }
    this.#advance();
  }
}

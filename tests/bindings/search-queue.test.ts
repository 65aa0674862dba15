import { describe, expect, it } from "vitest";
import { SearchQueue } from "../../bindings/search/queue.js";

const SETTINGS = { threads: 1, hashMb: 1 };

/** A queue whose workers do nothing until the test answers for them. */
function createQueue() {
  const workers = [];
  const queue = new SearchQueue({
    canShareMemory: false,
    cores: 1,
    startWorker(answer) {
      const worker = { answer, log: [], isTerminated: false, isBusy: true };
      workers.push(worker);
      return {
        post: (message) => worker.log.push(message.task?.startFen ?? message.type),
        setBusy: (busy) => (worker.isBusy = busy),
        terminate: () => (worker.isTerminated = true),
      };
    },
  });
  const run = (name, options = {}) =>
    queue.run(SETTINGS, { startFen: name }, { game: {}, purpose: "move", ...options });
  const finish = (result) => workers.at(-1).answer({ type: "done", result });
  return { workers, run, finish };
}

describe("the search queue", () => {
  it("ends an older search of the same game, and keeps its result from the newer one", async () => {
    const { workers, run, finish } = createQueue();
    const game = {};
    const older = run("older", { game });
    const newer = run("newer", { game });
    await expect(older).rejects.toMatchObject({ name: "AbortError" });
    finish("stale");
    finish("fresh");
    expect(await newer).toBe("fresh");
    expect(workers[0]).toMatchObject({ log: ["load", "older", "stop", "newer"], isBusy: false });
  });

  it("lets moves go first, and takes up the interrupted analysis again", async () => {
    const { workers, run, finish } = createQueue();
    const jobs = [
      run("analysis", { purpose: "analysis" }),
      run("later", { purpose: "analysis" }),
      run("move"),
    ];
    for (const result of ["interrupted", "moved", "analysed", "analysed later"]) finish(result);
    expect(await Promise.all(jobs)).toEqual(["analysed", "analysed later", "moved"]);
    expect(workers[0].log).toEqual(["load", "analysis", "stop", "move", "analysis", "later"]);
  });

  it("never starts a search that was aborted while it waited", async () => {
    const { workers, run, finish } = createQueue();
    const controller = new AbortController();
    const jobs = [run("first"), run("second", { signal: controller.signal })];
    controller.abort();
    finish("done");
    expect((await Promise.allSettled(jobs)).map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    expect(workers[0].log).toEqual(["load", "first"]);
  });

  it("tells the caller when the worker dies, and gives the next search a new one", async () => {
    const { workers, run, finish } = createQueue();
    const [first, second] = [run("first"), run("second")];
    workers[0].answer({ type: "broken", message: "out of memory" });
    workers[0].answer({ type: "broken", message: "its thread ended" });
    await expect(first).rejects.toThrow("The engine failed: out of memory");
    finish("done");
    expect(await second).toBe("done");
    expect(workers.map((worker) => worker.isTerminated)).toEqual([true, false]);
  });
});

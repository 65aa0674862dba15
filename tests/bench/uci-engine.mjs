import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export class EngineFault extends Error {}

/** The numbers of a UCI "info" line, with its score in centipawns. */
function readInfo(line) {
  const number = (name) => Number(new RegExp(` ${name} (-?\\d+)`).exec(line)?.[1]);
  const mate = number("mate");
  const score = Number.isNaN(mate) ? number("cp") : Math.sign(mate) * 100_000;
  return { depth: number("depth"), nodes: number("nodes"), ms: number("time"), score, mate };
}

/** A UCI engine in a process of its own. */
export class UciEngine {
  #process;
  #onLine = () => {};
  #onExit = () => {};
  #hasExited = false;

  /** @param {{ command: string[], options?: Record<string, string | number> }} player */
  static async start({ command, options = {} }) {
    const engine = new UciEngine(command);
    await engine.ask("uci", "uciok");
    await engine.setOptions(options);
    return engine;
  }

  constructor([program, ...args]) {
    this.#process = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
    createInterface({ input: this.#process.stdout }).on("line", (line) => this.#onLine(line));
    const exited = () => {
      this.#hasExited = true;
      this.#onExit();
    };
    this.#process.on("exit", exited).on("error", exited).stdin.on("error", exited);
  }

  /** Sends commands, and resolves to the lines up to one that includes `last`. */
  ask(commands, last, timeoutMs = 600_000) {
    const lines = [];
    let timer;
    return new Promise((resolve, reject) => {
      this.#onExit = () => reject(new EngineFault(`${this.#process.spawnargs.join(" ")} is not running`));
      if (this.#hasExited) return this.#onExit();
      timer = setTimeout(() => reject(new EngineFault(`No "${last}" in ${timeoutMs} ms`)), timeoutMs);
      this.#onLine = (line) => {
        lines.push(line);
        if (line.includes(last)) resolve([...lines]);
      };
      this.#process.stdin.write(`${commands}\n`);
    }).finally(() => clearTimeout(timer));
  }

  async setOptions(options) {
    const commands = Object.entries(options).map(
      ([name, value]) => `setoption name ${name} value ${value}\n`,
    );
    const lines = await this.ask(`${commands.join("")}isready`, "readyok");
    const refusal = lines.find((line) => /Error|No such option/.test(line));
    if (refusal) throw new Error(refusal);
  }

  newGame() {
    return this.ask("ucinewgame\nisready", "readyok");
  }

  async search(position, limits, timeoutMs) {
    const start = performance.now();
    const lines = await this.ask(`position ${position}\ngo ${limits}`, "bestmove", timeoutMs);
    const wallMs = performance.now() - start;
    const info = lines.findLast((line) => line.includes(" score ")) ?? "";
    return { ...readInfo(info), wallMs, move: lines.at(-1).split(" ")[1] };
  }

  close() {
    this.#process.kill("SIGKILL");
  }
}

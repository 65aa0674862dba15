import { execFileSync } from "node:child_process";
import { describe, expect, it, onTestFinished } from "vitest";
import { summarise } from "../bench/match/statistics.mjs";
import { Table } from "../bench/match/table.mjs";
import { COMMANDS, parsePlayer } from "../bench/players.mjs";
import { UciEngine } from "../bench/uci-engine.mjs";

function converse([program, ...args], input) {
  return execFileSync(program, args, { input, encoding: "utf8", timeout: 100_000 });
}

describe("jackdaw uci", () => {
  it("searches exactly as the native engine does", () => {
    const nodes = (command) => /^(\d+) nodes/.exec(converse(command, "bench 11\n"))[1];
    expect(nodes(COMMANDS.jackdaw)).toBe(nodes(COMMANDS.native));
  });

  it("finishes piped commands in order and exits at the end of the input", () => {
    const replies = converse(
      COMMANDS.jackdaw,
      "position startpos moves e2e5\r\ngo depth 5\r\ngo perft 4\r\n",
    );
    expect(replies).toMatch(/^info string Error: .*\n(info .*\n)+bestmove .*\n[^]*Nodes searched: 197281\n$/);
  });

  it("runs its arguments as one command", () => {
    expect(converse([...COMMANDS.jackdaw, "go", "perft", "2"], "")).toContain("Nodes searched: 400\n");
  });

  it("answers and stops during a search on two threads", async () => {
    const engine = await UciEngine.start({
      command: COMMANDS.jackdaw,
      options: { Threads: 2, Hash: 32, MultiPV: 2 },
    });
    onTestFinished(() => engine.close());
    await engine.ask("go infinite", "info depth 10 ");
    await engine.ask("isready", "readyok");
    expect((await engine.ask("stop", "bestmove")).at(-1)).toMatch(/^bestmove [a-h][12][a-h][34]/);
  });

  it("keeps its hash table when there is no memory for the next", () => {
    const grow = [1023, 1024].map((size) => `setoption name Hash value ${size}\n`).join("");
    expect(converse(COMMANDS.jackdaw, `${grow}go depth 3\n`)).toMatch(/not enough memory[^]*bestmove/);
  });
});

describe("the match runner", () => {
  async function playPair(players) {
    const table = new Table(players);
    await table.open();
    onTestFinished(() => table.close());
    return table.playPair("4k3/pppp4/8/8/8/8/4PPPP/4K3 w - - 0 1", { control: { nodes: 2000 } });
  }

  function fakeEngine(onGo) {
    const script = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      if (line === "uci") console.log("uciok");
      if (line === "isready") console.log("readyok");
      if (line.startsWith("go")) ${onGo};
    })`;
    return { name: "fake", command: [process.execPath, "-e", script] };
  }

  it("plays an opening with both colours", async () => {
    const { points, faults, pgn } = await playPair(["native", "native,Hash=16"].map(parsePlayer));
    expect(points[0] + points[1]).toBe(1);
    expect(faults).toEqual([]);
    expect(pgn.match(/\[White ".*"\]/g)).toEqual(['[White "native"]', '[White "native,Hash=16"]']);
  });

  it.each([
    ['console.log("bestmove a1a8")', "illegal move by fake"],
    ["process.exit(1)", "crash by fake"],
  ])("counts the fault of an engine that answers with %s", async (onGo, fault) => {
    expect(await playPair([parsePlayer("native"), fakeEngine(onGo)])).toMatchObject({
      points: [1, 1],
      faults: [fault, fault],
    });
  });

  it("turns a score of three in four into 191 Elo", () => {
    const pairs = [
      [1, 1],
      [1, 0],
    ].map((points) => ({ points, faults: [] }));
    expect(summarise(pairs)).toMatch(/^4 games, \+3 =0 -1, 75.0%, Elo 191 /);
  });
});

// `npm run bench [-- PART...]` prints the figures of docs/figures.md. Run it on a quiet machine.
import { measureAnalysis } from "./analysis.mjs";
import { measureApp } from "./app.mjs";
import { measureBrowser } from "./browser.mjs";
import { measureEngines } from "./engines.mjs";
import { measureLesson } from "./lesson.mjs";
import { measureLibrary } from "./library.mjs";
import { measureSizes } from "./sizes.mjs";
import { measureStart } from "./start.mjs";
import { measureWidget } from "./widget.mjs";

const print = (name, value) => console.log(`${name.padEnd(62)}${value}`);
const millions = (rate) => `${(rate / 1e6).toFixed(2)} M`;
const compare = ([ours, other]) =>
  `${millions(ours)} against ${millions(other)}: ${(ours / other).toFixed(2)} times`;

const parts = {
  sizes() {
    for (const [name, kb] of Object.entries(measureSizes())) print(name, `${kb.toFixed(1)} KB gzipped`);
  },
  async engines() {
    const { search, perft } = await measureEngines();
    print("Nodes a second, against Stockfish 19 lite", compare(search));
    print("The library's perft, against Stockfish 19 lite", compare(perft));
  },
  async browser() {
    const { threaded, single, singleTimeRatio, ratesByThreads } = await measureBrowser();
    print("Nodes a second in Chromium, two threads against one", compare(ratesByThreads.toReversed()));
    print("Time to depth, single-threaded build against threaded", `${singleTimeRatio.toFixed(3)} times`);
    for (const [name, build] of Object.entries({ threaded, "single-threaded": single })) {
      print(`From no worker to a first move, ${name} build`, `${build.firstMoveMs.toFixed(0)} ms`);
      print(`Slowest stop, ${name} build`, `${build.slowestStopMs.toFixed(0)} ms`);
    }
  },
  async app() {
    const { tapMs, dragMs, memoryMb } = await measureApp();
    for (const [name, { median, max }] of Object.entries({ tap: tapMs, drag: dragMs })) {
      print(`A ${name} during a search, CPU slowed four times`, `median ${median} ms, slowest ${max} ms`);
    }
    print("WebAssembly memory while playing", `${memoryMb.total} MB`);
  },
  async start() {
    const { first, installed } = await measureStart();
    const times = {
      "First visit at 1.6 Mbit/s, a board that takes a move": first.board,
      "First visit at 1.6 Mbit/s, the rules loaded too": first.rules,
      "Installed, the home screen with its games": installed.home,
      "Installed, a board that takes a move": installed.board,
      "Installed, the rules loaded too": installed.rules,
      "Installed, the same with the CPU not slowed": installed.fullSpeed,
      "Installed, the app's icon alone, for comparison": installed.bare,
    };
    for (const [name, { median, max }] of Object.entries(times))
      print(name, `median ${median} ms, slowest ${max} ms`);
  },
  library: async () => console.table(await measureLibrary()),
  analysis: async () => console.dir(await measureAnalysis(), { depth: null }),
  lesson: async () => console.dir(await measureLesson(), { depth: null }),
  widget: async () => console.dir(await measureWidget(), { depth: null }),
};

const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) {
  if (!parts[name]) throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);
  await parts[name]();
}

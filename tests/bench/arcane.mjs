// `node tests/bench/arcane.mjs [MS]` measures the Arcane computer in WebAssembly on one thread: how many of the proved
// puzzles it solves, and how deep it sees in middlegames with full hands. Each search gets a second by default.
import { readFileSync } from "node:fs";
import { configureEngine } from "../../dist/lib/api/index.js";
import { searchActions } from "../../dist/lib/arcane/search/client.js";
import { instantiateRules } from "../../dist/lib/rules/glue.js";

const ms = Number(process.argv[2] ?? 1000);
const read = (path) => readFileSync(new URL(path, import.meta.url));
const linesOf = (path) => String(read(path)).match(/^[^#\n].*/gm);

// Beneath `createArcane`, which does not tell the depth.
const game = new (instantiateRules(new WebAssembly.Module(read("../../dist/lib/wasm/arcane.wasm"))).Game)();
await configureEngine({ threads: 1 });

async function search(position) {
  const fault = game.loadPosition(position);
  if (fault) throw new Error(fault);
  const report = await searchActions({ root: game.searchRoot(), ms }, { game, purpose: "move" });
  return { ...report, action: game.spellAction(Number(report.lines[0].moves[0])) };
}

const puzzles = linesOf("arcane-puzzles.txt").map((line) => line.split("; "));
let solved = 0;
for (const [card, kind, , position, answers] of puzzles) {
  const { action } = await search(position);
  if (answers.split(" ").includes(action)) solved++;
  else console.log(`Missed: ${card}, ${kind}, with ${action} in ${position}`);
}
console.log(`Solved ${solved} of ${puzzles.length}`);

const reports = [];
for (const position of linesOf("arcane-middlegames.txt")) reports.push(await search(position));
const total = (name) => reports.reduce((sum, report) => sum + report[name], 0);
console.log(`Depths: ${reports.map(({ depth }) => depth).join(", ")}`);
console.log(
  `Mean ${(total("depth") / reports.length).toFixed(1)}, at ${Math.round(total("nodes") / total("elapsedMs"))} nodes a millisecond`,
);

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildTree } from "./compile.mjs";
import { root, run, ToolchainError } from "./shell.mjs";
import { findFuzzingCompiler } from "./tools.mjs";

const DEFAULT_SECONDS = "120";
const folder = path.join(root, "build/fuzz");

const ANNOTATED =
  "[Event “A”]\n\n1. e4! {[%clk 0:01:02.5] [%eval -0.3,9] [%cal Ge2e4] a} ({b} 1. ♘f3 $14 --) e5 ; c\n½-½";

const ARCANE_POSITION =
  "r3k3/1P6/2n5/8/3Q4/8/P7/1N2K2R b Kq - 3 9 arcane=1 cards=1 deal=7 phase=draft hands=swap,banish/teleport " +
  "cooldowns=2/0 totems=boost@d3/frost@a7 portals=c3,f6 frozen=h1:2 crowned=d4:1";
const ARCANE_GAME =
  '[Variant "Arcane"][Format "1"][Cards "1"][Deal "7"][White "A"][Termination "time forfeit"]\n' +
  "1. d2d4 g7g5 h2h3 d7d6 d4d5 b8c6 a2a4 draft:portals,resurrection-totem portals:c5d3 0-1";

function writeSeeds() {
  const corpus = path.join(folder, "corpus");
  mkdirSync(corpus, { recursive: true });
  const cases = readFileSync(path.join(root, "tests/bindings/notation-cases.json"), "utf8");
  /** @type {string[]} */
  const seeds = [
    ANNOTATED,
    ARCANE_POSITION,
    ARCANE_GAME,
    "banish:c6/b1",
    "bxa8=Q+",
    "e1g1",
    "fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e2e4 0000",
    "startpos moves e2e4 e7e5",
    "ponder wtime 9 btime -1 winc 2 movestogo 3 depth 4 nodes 5 mate 6 movetime 7 searchmoves e5d6 infinite perft 2",
    "name Move Overhead value 20",
    "JDNN\x03\x00",
    "https://lichess.org/editor/k7/8/8/8/8/8/8/K7%20w?color=white",
    "0123456789A00Name\n",
  ];
  JSON.parse(cases, (key, value) => (key === "input" && seeds.push(value), value));
  seeds.forEach((seed, index) => writeFileSync(path.join(corpus, `seed-${index}`), seed));
  return corpus;
}

/** Fuzzes the readers under ASan and UBSan, for as many seconds as the argument says. */
export async function fuzz() {
  const seconds = process.argv[3] ?? DEFAULT_SECONDS;
  if (!/^[1-9]\d*$/.test(seconds)) throw new ToolchainError(`Give a number of seconds, not "${seconds}".`);
  const compiler = findFuzzingCompiler();
  const tree = path.join(folder, "tree");
  const options = [`-DCMAKE_CXX_COMPILER=${compiler}`, "-DJACKDAW_SANITIZE=fuzzer-no-link,address,undefined"];
  await buildTree(tree, options, { targets: ["fuzz_readers"] });
  const limits = [`-max_total_time=${seconds}`, "-max_len=600", "-timeout=5"];
  await run(path.join(tree, "tests/engine/fuzz/fuzz_readers"), [...limits, writeSeeds()], { cwd: folder });
}

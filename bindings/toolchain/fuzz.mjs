import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root, run } from "./shell.mjs";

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
    "https://lichess.org/editor/k7/8/8/8/8/8/8/K7%20w?color=white",
    "0123456789A00Name\n",
  ];
  JSON.parse(cases, (key, value) => (key === "input" && seeds.push(value), value));
  seeds.forEach((seed, index) => writeFileSync(path.join(corpus, `seed-${index}`), seed));
  return corpus;
}

/** Fuzzes the readers under ASan and UBSan, for as many seconds as the argument says. It needs clang++ with libFuzzer. */
export async function fuzz() {
  const corpus = writeSeeds();
  const sources = ["chess", "notation", "game", "book", "arcane/rules", "arcane/game"].flatMap((part) =>
    readdirSync(path.join(root, "engine", part))
      .filter((file) => file.endsWith(".cpp"))
      .map((file) => path.join("engine", part, file)),
  );
  const program = path.join(folder, "readers");
  const flags = [
    "-std=c++20",
    "-O1",
    "-g",
    "-fsanitize=fuzzer,address,undefined",
    "-fno-sanitize-recover=all",
  ];
  await run("clang++", [
    ...flags,
    "-D_GLIBCXX_ASSERTIONS",
    "-Iengine",
    "tests/engine/fuzz/readers.cpp",
    ...sources,
    "-o",
    program,
  ]);
  const seconds = process.argv[3] ?? DEFAULT_SECONDS;
  await run(program, [`-max_total_time=${seconds}`, "-max_len=600", "-timeout=5", corpus], { cwd: folder });
}

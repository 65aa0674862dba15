import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root, run } from "./shell.mjs";

const DEFAULT_SECONDS = "120";
const folder = path.join(root, "build/fuzz");

const ANNOTATED =
  "[Event “A”]\n\n1. e4! {[%clk 0:01:02.5] [%eval -0.3,9] [%cal Ge2e4] a} ({b} 1. ♘f3 $14 --) e5 ; c\n½-½";

function writeSeeds() {
  const corpus = path.join(folder, "corpus");
  mkdirSync(corpus, { recursive: true });
  const cases = readFileSync(path.join(root, "tests/bindings/notation-cases.json"), "utf8");
  /** @type {string[]} */
  const seeds = [
    ANNOTATED,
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
  const sources = ["chess", "notation", "game", "book"].flatMap((part) =>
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

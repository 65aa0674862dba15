import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { findOnPath } from "./cache.mjs";
import { buildNative, nativeTree } from "./compile.mjs";
import { root, run, ToolchainError } from "./shell.mjs";

const work = path.join(root, "build/training");
const teacher = path.join(work, "teacher.nnue");
const programs = path.join(nativeTree, "engine/tools/training");

/**
 * Each round's games are played by the network of the round before; the first round's by piece-square tables.
 * A file holds two million positions, and its number is its seed.
 */
const ROUNDS = [
  { firstFile: 0, files: 11, millions: 40 },
  { firstFile: 1000, files: 94, millions: 2600 },
];

function exportTeacher() {
  if (existsSync(teacher)) return;
  const stockfish =
    process.env.JACKDAW_TEACHER ?? findOnPath("stockfish") ?? findOnPath("/usr/games/stockfish");
  if (!stockfish) {
    throw new ToolchainError(
      "Install Stockfish 15.1 (Debian 12 has it), or set JACKDAW_TEACHER to its path.",
    );
  }
  execFileSync(stockfish, { cwd: work, input: "export_net teacher.nnue\nquit\n" });
}

/**
 * @param {string} folder
 * @param {number} firstFile
 * @param {number} files
 * @param {string[]} network
 */
function generate(folder, firstFile, files, network) {
  const share = Math.ceil(files / availableParallelism());
  const runs = [];
  for (let done = 0; done < files; done += share) {
    const range = [firstFile + done, Math.min(share, files - done)].map(String);
    runs.push(run(path.join(programs, "jackdaw-generate"), [teacher, folder, ...range, ...network]));
  }
  return Promise.all(runs);
}

/** Regenerates public/jackdaw.nnue from nothing. Interrupted, it goes on from what is in build/training. */
export async function trainNetwork() {
  await buildNative();
  mkdirSync(work, { recursive: true });
  exportTeacher();
  let network = "";
  for (const [round, { firstFile, files, millions }] of ROUNDS.entries()) {
    const player = network ? [network] : [];
    const data = path.join(work, `round-${round}`);
    const heldOut = `${data}-held-out`;
    network = `${data}.nnue`;
    console.log(`Round ${round + 1} of ${ROUNDS.length}`);
    await generate(heldOut, firstFile, 1, player);
    await generate(data, firstFile + 1, files, player);
    await run(path.join(programs, "jackdaw-train"), [data, heldOut, `${millions}`, network]);
  }
  copyFileSync(network, path.join(root, "public/jackdaw.nnue"));
}

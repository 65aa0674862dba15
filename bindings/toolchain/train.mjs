import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { findOnPath } from "./cache.mjs";
import { buildNative, nativeTree } from "./compile.mjs";
import { readNamedPositions } from "./opening-names.mjs";
import { root, run, ToolchainError } from "./shell.mjs";

// A trial goes through every step with a sliver of the work, and keeps its network to itself.
const isTrial = process.argv.includes("trial");
const work = path.join(root, isTrial ? "build/training-trial" : "build/training");
const openings = path.join(work, "openings.epd");
const teacher = path.join(work, "teacher.nnue");
const programs = path.join(nativeTree, "engine/tools/training");

/**
 * The network of one round plays the games of the next, and is trained on from there. Piece-square tables play the first.
 * A file holds two million positions, and its number is its seed.
 */
const ROUNDS = [
  { firstFile: 0, files: 11, millions: 40 },
  { firstFile: 1000, files: 94, millions: 2600 },
  { firstFile: 2000, files: 188, millions: 5400 },
].map((round) => (isTrial ? { ...round, files: 1, millions: 10 } : round));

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
    runs.push(
      run(path.join(programs, "jackdaw-generate"), [teacher, openings, folder, ...range, ...network]),
    );
  }
  return Promise.all(runs);
}

/** Regenerates public/jackdaw.nnue from nothing. Interrupted, it goes on from what is in build/training. */
export async function trainNetwork() {
  await buildNative();
  mkdirSync(work, { recursive: true });
  exportTeacher();
  writeFileSync(openings, (await readNamedPositions()).map(([epd]) => epd).join("\n"));
  let network = "";
  for (const [round, { firstFile, files, millions }] of ROUNDS.entries()) {
    const earlier = network ? [network] : [];
    const data = path.join(work, `round-${round}`);
    const heldOut = `${data}-held-out`;
    network = `${data}.nnue`;
    console.log(`Round ${round + 1} of ${ROUNDS.length}`);
    await generate(heldOut, firstFile, 1, earlier);
    await generate(data, firstFile + 1, files, earlier);
    await run(path.join(programs, "jackdaw-train"), [data, heldOut, `${millions}`, network, ...earlier]);
  }
  if (!isTrial) copyFileSync(network, path.join(root, "public/jackdaw.nnue"));
}

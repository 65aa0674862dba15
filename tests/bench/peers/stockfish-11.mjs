// The npm package stockfish.wasm has no command line, so this gives it one.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import Stockfish from "stockfish.wasm";

const wasmBinary = readFileSync(new URL(import.meta.resolve("stockfish.wasm/stockfish.wasm")));
Stockfish({ wasmBinary }).then((engine) => {
  engine.addMessageListener((line) => process.stdout.write(`${line}\n`));
  createInterface({ input: process.stdin })
    .on("line", (line) => engine.postMessage(line))
    .on("close", () => process.exit());
});

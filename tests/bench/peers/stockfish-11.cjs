// The npm package stockfish.wasm has no command line, so this gives it one.
const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");
const Stockfish = require("stockfish.wasm");

Stockfish({ wasmBinary: readFileSync(require.resolve("stockfish.wasm/stockfish.wasm")) }).then((engine) => {
  engine.addMessageListener((line) => process.stdout.write(`${line}\n`));
  createInterface({ input: process.stdin })
    .on("line", (line) => engine.postMessage(line))
    .on("close", () => process.exit());
});

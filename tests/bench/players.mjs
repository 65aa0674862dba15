import { fileURLToPath } from "node:url";

const file = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The commands of the engines that have a name. */
export const COMMANDS = {
  jackdaw: [process.execPath, file("../../dist/lib/cli/main.js"), "uci"],
  native: [file("../../build/native/engine/tools/jackdaw-uci")],
  "stockfish-19-lite": [process.execPath, file("node_modules/stockfish/bin/stockfish-19-lite-single.js")],
  "stockfish-11": [process.execPath, file("peers/stockfish-11.mjs")],
};

/** Reads "NAME_OR_COMMAND[,Option=value]...", such as "native,Level=3" or "/usr/games/stockfish,Hash=64". */
export function parsePlayer(text) {
  const [engine, ...options] = text.split(",");
  return {
    name: text,
    command: COMMANDS[engine] ?? engine.split(" "),
    options: { Hash: 16, ...Object.fromEntries(options.map((option) => option.split("="))) },
  };
}

#!/usr/bin/env node
import { createRequire } from "node:module";

const USAGE = `Usage: jackdaw <command>

  serve   Serve the app. PORT (default 8080) and HOST (default 127.0.0.1) say where.
  uci [COMMAND]
          Run the engine on standard input and output, or run one command, such as "bench".
  review FILE [--json] [--output FILE]
          Judge every move of the games in a PGN file, or in standard input for "-".
          Write annotated PGN or JSON.

  --help, --version`;

// Each command loads only its own code.
async function main(args: string[]): Promise<void> {
  const [name = "help", ...rest] = args;
  if (name === "help" || args.includes("--help") || args.includes("-h")) return console.log(USAGE);
  if (name === "--version") {
    const { version } = createRequire(import.meta.url)("../../../package.json") as { version: string };
    return console.log(version);
  }
  if (name === "review") return (await import("./review.js")).reviewFile(rest);
  if (name === "uci") return (await import("./uci.js")).runUci(rest.join(" "));
  if (name !== "serve") throw new Error(`unknown command "${name}"\n\n${USAGE}`);
  if (rest.length > 0) throw new Error(`serve takes no arguments\n\n${USAGE}`);
  await (await import("./serve.js")).serve();
}

// A reader such as `head` may leave early, and then there is no one to work for.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`jackdaw: ${error.message}`);
  process.exit(1);
});

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`jackdaw: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});

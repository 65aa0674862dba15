#!/usr/bin/env node
const USAGE = `Usage: jackdaw <command>

  serve   Serve the app. PORT (default 8080) and HOST (default 127.0.0.1) say where.
  uci     Run the engine on standard input and output.
  review FILE [--json] [--output FILE]
          Judge every move of the games in a PGN file, and write annotated PGN or JSON.`;

// Each command loads only its own code.
const commands = new Map<string, () => Promise<void>>([
  ["serve", async () => (await import("./serve.js")).serve()],
  ["uci", async () => (await import("./uci.js")).runUci()],
]);

async function main([name = "--help", ...rest]: string[]): Promise<void> {
  if (name === "--help" || name === "-h") {
    console.log(USAGE);
    return;
  }
  if (name === "review") return (await import("./review.js")).reviewFile(rest);
  const command = commands.get(name);
  if (!command) throw new Error(`unknown command "${name}"\n\n${USAGE}`);
  if (rest.length > 0) throw new Error(`${name} takes no arguments\n\n${USAGE}`);
  await command();
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`jackdaw: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});

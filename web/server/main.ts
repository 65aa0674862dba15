import pino from "pino";
import { exportArcane } from "./export.ts";
import { createLog } from "./log.ts";
import { serve } from "./serve.ts";
import { readSettings } from "./settings.ts";

const UNWRITTEN_LOG_BYTES = 2 ** 20;
const USAGE = `Usage: node web/server/dist/main.js [command]

  serve           Serve the app and online play. This is the default.
  export-arcane   Write the finished Arcane games to standard output.
  backup FILE     Copy the SQLite store to a new file.

Settings come from the environment; see docs/server.md.`;

async function main([command = "serve", file, ...rest]: string[]): Promise<void> {
  if (command === "--help" || command === "-h") return console.log(USAGE);
  // A game's id is its invitation, so the store and its backups are for their owner alone.
  process.umask(0o077);
  const settings = readSettings(process.env);
  const output = pino.destination({ dest: process.stderr.fd, maxLength: UNWRITTEN_LOG_BYTES });
  // A full disk fills the log too, and the server must outlive that.
  output.on("error", () => undefined);
  const log = createLog(settings.LOG_LEVEL, output);
  if (command === "serve" && !file) return serve(settings, log);
  if (command === "export-arcane" && !file) return exportArcane(settings, log);
  if (command === "backup" && file && rest.length === 0)
    return (await import("./backup.ts")).backUp(settings, file);
  throw new Error(`unknown command or wrong arguments\n\n${USAGE}`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`jackdaw: ${error instanceof Error ? error.message : String(error)}`);
  // A start that fails halfway leaves timers running.
  process.exit(1);
});

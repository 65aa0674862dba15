import { createServer } from "node:http";
import type { Logger } from "pino";
import { Hall } from "./hall/hall.ts";
import { listen } from "./library.ts";
import { Doorman } from "./net/doorman.ts";
import { Gateway } from "./net/gateway.ts";
import { createSite } from "./net/http.ts";
import type { Settings } from "./settings.ts";
import { openStore } from "./store/open.ts";
import { SECOND } from "./time.ts";

const LONGEST_SHUTDOWN_MS = 10 * SECOND;

/** Serves the app and online play until the process is told to stop. */
export async function serve(settings: Settings, log: Logger): Promise<void> {
  const hall = new Hall(await openStore(settings, log), settings, log);
  await hall.start();
  const doorman = new Doorman(settings);
  const gateway = new Gateway(hall, doorman);
  const server = createServer(createSite(hall, doorman));
  server.on("upgrade", (request, socket, head) => gateway.upgrade(request, socket, head));

  const told = new Promise<string>((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  const url = await listen(server);
  log.info({ url, store: settings.MONGODB_URI ? "MongoDB" : settings.JACKDAW_DATA }, "Listening");

  log.info({ signal: await told }, "Stopping");
  setTimeout(() => {
    log.error("The store did not answer in time; stopping without it");
    process.exit(1);
  }, LONGEST_SHUTDOWN_MS).unref();
  server.close();
  await gateway.stop();
  server.closeAllConnections();
  await hall.stop();
  log.info("Stopped");
}

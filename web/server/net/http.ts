import type { RequestListener, ServerResponse } from "node:http";
import { DISCOVERY_PATH, PROTOCOL } from "../../protocol/index.ts";
import type { Hall } from "../hall/hall.ts";
import { createApp } from "../library.ts";
import type { Doorman } from "./doorman.ts";

const HEALTH_PATH = "health";
const RETRY_AFTER_SECONDS = 60;

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-cache" });
  response.end(JSON.stringify(body));
}

function sendHealth(response: ServerResponse, hall: Hall, doorman: Doorman): void {
  const healthy = hall.uptime.isHealthy;
  sendJson(response, healthy ? 200 : 503, {
    status: healthy ? "ok" : "store-unavailable",
    protocol: PROTOCOL,
    connections: doorman.connections,
    gamesInMemory: hall.size,
  });
}

/** The app's files, and the two answers that depend on the server. */
export function createSite(hall: Hall, doorman: Doorman): RequestListener {
  const app = createApp();
  return (request, response) => {
    const [pathname] = (request.url ?? "").split("?");
    // Never refused: a proxy that checks it may share its address with every player.
    if (pathname === `/${HEALTH_PATH}`) return sendHealth(response, hall, doorman);
    if (!doorman.mayFetch(request)) {
      response.writeHead(429, { "Content-Type": "text/plain", "Retry-After": RETRY_AFTER_SECONDS });
      return response.end("Too many requests from this address. Try again in a minute.");
    }
    if (pathname !== `/${DISCOVERY_PATH}`) return app(request, response);
    // An app on another host asks for it to see whether the server is back.
    response.setHeader("Access-Control-Allow-Origin", "*");
    sendJson(response, 200, { server: "./" });
  };
}

import type { RequestListener, ServerResponse } from "node:http";
import { DISCOVERY_PATH, PROTOCOL } from "../../protocol/index.ts";
import type { Hall } from "../hall/hall.ts";
import { createApp } from "../library.ts";
import type { Gateway } from "./gateway.ts";

const HEALTH_PATH = "health";

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-cache" });
  response.end(JSON.stringify(body));
}

/** The app's files, and the two answers that depend on the server. */
export function createSite(hall: Hall, gateway: Gateway): RequestListener {
  const app = createApp();
  return (request, response) => {
    const [pathname] = (request.url ?? "").split("?");
    if (pathname === `/${DISCOVERY_PATH}`) {
      // An app on another host asks for it to see whether the server is back.
      response.setHeader("Access-Control-Allow-Origin", "*");
      return sendJson(response, 200, { server: "./" });
    }
    if (pathname !== `/${HEALTH_PATH}`) return app(request, response);
    const healthy = hall.uptime.isHealthy;
    sendJson(response, healthy ? 200 : 503, {
      status: healthy ? "ok" : "store-unavailable",
      protocol: PROTOCOL,
      connections: gateway.connections,
      gamesInMemory: hall.size,
    });
  };
}

import type { Plugin } from "vite";
import { DISCOVERY_PATH } from "../../protocol/limits.ts";

function parseAddress(setting: string): URL {
  const url = URL.canParse(setting) ? new URL(setting) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search || url.hash)
    throw new Error(`JACKDAW_SERVER must be an address such as https://chess.example/, not "${setting}"`);
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}

/** Writes the file that names the game server of a static host, if it has one, and lets the page reach it. */
export function discovery(setting: string | undefined): Plugin {
  const server = setting?.trim() ? parseAddress(setting.trim()) : null;
  return {
    name: "jackdaw-discovery",
    transformIndexHtml: (html) =>
      server
        ? html.replace("connect-src ", `connect-src ${server.origin} ${server.origin.replace("http", "ws")} `)
        : html,
    generateBundle() {
      this.emitFile({ type: "asset", fileName: DISCOVERY_PATH, source: `${JSON.stringify({ server })}\n` });
    },
  };
}

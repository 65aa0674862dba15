import type { IncomingHttpHeaders } from "node:http";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.ts";

/** Public DNS gives nobody these. */
const RESERVED_NAME = /(^|\.)(localhost|test)\.?$/;

function listensOnLoopback({ HOST = "localhost" }: Settings): boolean {
  return ipaddr.isValid(HOST) ? ipaddr.process(HOST).range() === "loopback" : HOST === "localhost";
}

/**
 * Any site can point its own name at the loopback address, and its page then has the server's host. Such a page
 * cannot be on HTTPS, since browsers would keep it from a plain socket.
 */
function mayBeRebound({ protocol, hostname }: URL): boolean {
  const isAddress = ipaddr.isValid(hostname) || hostname.startsWith("[");
  return protocol !== "https:" && !isAddress && !RESERVED_NAME.test(hostname);
}

/** Every browser names the page's origin, so a request without one is from a program. */
export function isAllowedOrigin({ origin, host }: IncomingHttpHeaders, settings: Settings): boolean {
  if (origin === undefined || settings.ALLOWED_ORIGINS.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  return page.host === host && !(listensOnLoopback(settings) && mayBeRebound(page));
}

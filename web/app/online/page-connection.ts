// The page's one connection to the game server.
import { DISCOVERY_PATH, PROTOCOL, SOCKET_PATH } from "../../protocol/index.ts";
import { Connection } from "./client/connection";
import { systemClock } from "./client/ports";
import type { Dial } from "./client/ports";
import { serverAddress } from "./discovery";

/**
 * Browsers delay each new socket after many have failed, by up to five seconds. So in a long outage, a socket is
 * opened only once the server has answered a plain request.
 */
const BLIND_ATTEMPTS = 6;
let failedSockets = 0;

async function isServerUp(signal: AbortSignal): Promise<boolean> {
  const address = new URL(DISCOVERY_PATH, serverAddress());
  const response = await fetch(address, { cache: "no-store", signal }).catch(() => null);
  return response?.status === 200;
}

const dial: Dial = (listener) => {
  const hangUp = new AbortController();
  let socket: WebSocket | undefined;
  const open = async () => {
    if (failedSockets >= BLIND_ATTEMPTS && !(await isServerUp(hangUp.signal))) return listener.onClose();
    if (hangUp.signal.aborted) return;
    failedSockets++;
    const address = new URL(`${SOCKET_PATH}?protocol=${PROTOCOL}`, serverAddress());
    socket = new WebSocket(address.href.replace("http", "ws"));
    socket.onopen = () => (failedSockets = 0);
    socket.onmessage = ({ data }: MessageEvent<string>) => listener.onMessage(data);
    socket.onclose = () => listener.onClose();
  };
  // An HTTPS page may not reach a plain server. To the user that is a server that never answers.
  open().catch(console.error);
  return {
    send: (text) => socket?.send(text),
    close() {
      hangUp.abort();
      socket?.close();
    },
  };
};

export const connection = new Connection(dial, systemClock);

for (const change of ["online", "offline"]) addEventListener(change, () => connection.check());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) connection.check();
});

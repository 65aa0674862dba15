// The page's one connection to the game server.
import { PROTOCOL, SOCKET_PATH } from "../../protocol/index.ts";
import { Connection } from "./client/connection";
import { systemClock } from "./client/ports";
import type { Dial } from "./client/ports";
import { serverAddress } from "./discovery";

const dial: Dial = (listener) => {
  const address = new URL(`${SOCKET_PATH}?protocol=${PROTOCOL}`, serverAddress());
  const socket = new WebSocket(address.href.replace("http", "ws"));
  socket.onmessage = ({ data }: MessageEvent<string>) => listener.onMessage(data);
  socket.onclose = () => listener.onClose();
  return socket;
};

export const connection = new Connection(dial, systemClock);

for (const change of ["online", "offline"]) addEventListener(change, () => connection.check());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) connection.check();
});

import { once } from "node:events";
import { STATUS_CODES, type IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer, type WebSocket } from "ws";
import { MAX_MESSAGE_BYTES, PROTOCOL, SOCKET_PATH, type Reply } from "../../protocol/index.ts";
import type { Hall } from "../hall/hall.ts";
import { HOUR, SECOND } from "../time.ts";
import { Allowance } from "./allowance.ts";
import { Conversation } from "./conversation.ts";
import type { Doorman, Pass, Rejection } from "./doorman.ts";

/** A message that is a little too long gets a refusal. Past this it is not even read, and the socket closes. */
export const MAX_FRAME_BYTES = 16 * MAX_MESSAGE_BYTES;
/** A peer that leaves this much unread is dropped. It is more than the longest game's log. */
const MAX_UNREAD_BYTES = 4 * 2 ** 20;
/** A socket that has been silent for this long is pinged, and dropped if it stays silent as long again. */
const SILENCE_MS = 15 * SECOND;
export const ORIGIN_NOTICES_PER_HOUR = 20;
const CLOSE = { goingAway: 1001, protocol: 1002, unsupportedData: 1003, policy: 1008 };

const SOCKET_OPTIONS = {
  noServer: true,
  maxPayload: MAX_FRAME_BYTES,
  // One message at a time from each socket, so that a flood cannot hold up the others.
  allowSynchronousEvents: false,
  // For a peer that ignores a goodbye.
  closeTimeout: SECOND,
};

function reject(socket: Duplex, { status, reason }: Rejection): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain`;
  socket.end(`${head}\r\nContent-Length: ${reason.length}\r\n\r\n${reason}`, () => socket.destroy());
}

/** Joins WebSockets to conversations. */
export class Gateway {
  readonly #sockets = new WebSocketServer(SOCKET_OPTIONS);
  /** A few show a missing setting. One for each stranger's request could fill the disk. */
  readonly #originNotices = new Allowance(ORIGIN_NOTICES_PER_HOUR, ORIGIN_NOTICES_PER_HOUR / HOUR);
  #stopping = false;

  constructor(
    private readonly hall: Hall,
    private readonly doorman: Doorman,
  ) {}

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on("error", () => socket.destroy());
    const [pathname, query] = (request.url ?? "").split("?");
    if (pathname !== `/${SOCKET_PATH}`) return reject(socket, { status: 404, reason: "No such socket" });
    if (this.#stopping) return reject(socket, { status: 503, reason: "The server is stopping" });
    const pass = this.doorman.admit(request);
    if ("status" in pass) {
      const level = pass.status === 403 && this.#originNotices.take() ? "info" : "debug";
      this.hall.log[level]({ origin: request.headers.origin }, pass.reason);
      return reject(socket, pass);
    }
    socket.once("close", () => pass.release());
    this.#sockets.handleUpgrade(request, socket, head, (webSocket) => {
      // `ws` has closed the socket with the fitting code.
      webSocket.on("error", ({ message }) => this.hall.log.debug(message));
      if (new URLSearchParams(query).get("protocol") === String(PROTOCOL))
        return this.#converse(webSocket, pass);
      webSocket.send(JSON.stringify({ type: "incompatible", protocol: PROTOCOL } satisfies Reply));
      webSocket.close(CLOSE.protocol, `This server speaks protocol ${PROTOCOL}`);
    });
  }

  /** Answers what has been asked, then closes every socket. The apps send the rest again. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await this.hall.drain();
    await new Promise(setImmediate);
    for (const socket of this.#sockets.clients) socket.close(CLOSE.goingAway, "The server is stopping");
    this.#sockets.close();
    await once(this.#sockets, "close");
  }

  #converse(socket: WebSocket, pass: Pass): void {
    const conversation = new Conversation(this.hall, {
      send: (text) => (socket.bufferedAmount > MAX_UNREAD_BYTES ? socket.terminate() : socket.send(text)),
      mayCreate: () => pass.mayCreate(),
      onFlood: () => {
        socket.close(CLOSE.policy, "Too many messages");
        socket.pause();
      },
    });

    let pinged = false;
    const silence = setInterval(() => {
      if (pinged) return socket.terminate();
      pinged = true;
      socket.ping();
    }, SILENCE_MS);
    const isListening = () => {
      pinged = false;
      silence.refresh();
      return socket.readyState === socket.OPEN && !this.#stopping;
    };

    socket.on("message", (data: Buffer, isBinary) => {
      if (!isListening()) return;
      if (isBinary) socket.close(CLOSE.unsupportedData, "Messages are JSON text");
      else conversation.receive(data.toString());
    });
    for (const frame of ["ping", "pong"]) socket.on(frame, () => isListening() && conversation.charge());
    socket.on("close", () => {
      clearInterval(silence);
      conversation.end();
    });
  }
}

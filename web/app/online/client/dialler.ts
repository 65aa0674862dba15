import type { Clock, Dial, Socket } from "./ports.ts";

/** From the start of one attempt to the start of the next. The last is repeated. */
const RETRY_MS = [400, 800, 1600, 2500];
/** Spreads out the pages that all lost the same server. */
const JITTER = 0.25;
/** Longer than the pause between attempts, or a slow network would never get through. */
const ATTEMPT_MS = 8000;

interface DiallerListener {
  /** The first message of the socket that won comes next. */
  onConnect(socket: Socket): void;
  onMessage(text: string): void;
  /** The socket that won has closed. */
  onClose(): void;
}

/** Opens sockets until one of them speaks, and closes the others. */
export class Dialler {
  readonly #attempts = new Map<Socket, () => void>();
  #winner: Socket | null = null;
  #count = 0;
  #cancelRetry: (() => void) | undefined;

  constructor(
    private readonly dial: Dial,
    private readonly clock: Clock,
    private readonly listener: DiallerListener,
  ) {}

  /** Hangs up, and tries again: at once, or after a short pause. */
  start(when: "now" | "soon"): void {
    this.stop();
    if (when === "now") this.#attempt();
    else this.#retryLater();
  }

  /** Nothing more is heard from any socket. */
  stop(): void {
    this.#cancelRetry?.();
    for (const socket of this.#attempts.keys()) this.#abandon(socket);
    const winner = this.#winner;
    this.#winner = null;
    this.#count = 0;
    winner?.close();
  }

  #retryLater(): void {
    const pause = RETRY_MS[Math.min(this.#count++, RETRY_MS.length - 1)]!;
    this.#cancelRetry = this.clock.after(pause * (1 - JITTER * Math.random()), () => this.#attempt());
  }

  #attempt(): void {
    const socket = this.dial({
      onMessage: (text) => {
        if (this.#forget(socket)) {
          this.stop();
          this.listener.onConnect((this.#winner = socket));
        }
        if (socket === this.#winner) this.listener.onMessage(text);
      },
      onClose: () => {
        this.#forget(socket);
        if (socket === this.#winner) this.listener.onClose();
      },
    });
    const cancelTimeout = this.clock.after(ATTEMPT_MS, () => this.#abandon(socket));
    this.#attempts.set(socket, cancelTimeout);
    this.#retryLater();
  }

  /** Returns whether the socket was an attempt under way. */
  #forget(socket: Socket): boolean {
    this.#attempts.get(socket)?.();
    return this.#attempts.delete(socket);
  }

  #abandon(socket: Socket): void {
    this.#forget(socket);
    socket.close();
  }
}

import * as v from "valibot";
import { isTemporary, PROTOCOL, reply } from "../../../protocol/index.ts";
import type { Reply, Request } from "../../../protocol/index.ts";
import { Dialler } from "./dialler.ts";
import type { Clock, Dial, Socket } from "./ports.ts";

const PING_EVERY_MS = 5000;
/** A socket that says nothing for this long after a question is dead, though it may never close. */
const SILENCE_MS = 5000;
/** After sleep the socket is most likely dead, and a new one costs little. */
const SILENCE_AFTER_WAKING_MS = 1500;
const RESEND_MS = 2000;
/** A shorter break is not worth telling the user of. */
const GRACE_MS = 1200;

/** `busy`: the server is there, but has put off a request. The last two are final. */
export type LinkStatus = "connecting" | "online" | "busy" | "offline" | "app-too-old" | "server-too-old";

export const isFinal = (status: LinkStatus): boolean => status.endsWith("too-old");

export type Answer = Extract<Reply, { type: "done" | "listed" | "refused" }>;

export interface ConnectionListener {
  onStatus?(status: LinkStatus): void;
  /** Every reply but the answers to questions. After a `welcome`, the server knows nothing of this page. */
  onReply?(reply: Reply): void;
}

type Timer = "ping" | "silence" | "grace";

interface Question {
  request: Request;
  onAnswer: (answer: Answer) => void;
  putOff: boolean;
  cancelResend?: () => void;
}

function parseReply(text: string): Reply | null {
  try {
    return v.parse(reply, JSON.parse(text));
  } catch {
    return null;
  }
}

/** A line to the server that mends itself, and asks each question until it has a final answer. */
export class Connection {
  #status: LinkStatus = "connecting";
  #socket: Socket | null = null;
  /** The server's time less this device's. */
  #offsetMs = 0;
  readonly #dialler: Dialler;
  readonly #listeners = new Set<ConnectionListener>();
  readonly #questions = new Map<string, Question>();
  readonly #timers = new Map<Timer, () => void>();

  constructor(
    dial: Dial,
    readonly clock: Clock,
  ) {
    this.#dialler = new Dialler(dial, clock, {
      onConnect: (socket) => (this.#socket = socket),
      onMessage: (text) => this.#hear(text),
      onClose: () => this.#redial("soon"),
    });
  }

  get status(): LinkStatus {
    return this.#status;
  }

  /** A time of the server's, by this device's clock. */
  toLocal(serverTime: number): number {
    return serverTime - this.#offsetMs;
  }

  /** The line is kept up for as long as anyone listens. Returns a function that ends the listening. */
  listen(listener: ConnectionListener): () => void {
    if (this.#listeners.add(listener).size === 1) {
      this.#status = "connecting";
      this.#redial("now");
    }
    return () => {
      if (this.#listeners.delete(listener) && this.#listeners.size === 0) this.#hangUp();
    };
  }

  /** Returns a function that withdraws the question. */
  ask(request: Extract<Request, { id: string }>, onAnswer: (answer: Answer) => void): () => void {
    const question = { request, onAnswer, putOff: false };
    this.#questions.set(request.id, question);
    this.#put(question);
    return () => this.#withdraw(request.id);
  }

  /** Sends what needs no answer, if there is a line. */
  tell(request: Request): void {
    this.#socket?.send(JSON.stringify(request));
  }

  /** Call it when the device wakes or its network changes. */
  check(): void {
    if (this.#listeners.size === 0 || isFinal(this.#status)) return;
    if (!this.#socket) return this.#dialler.start("now");
    this.#ping();
    this.#setTimer("silence", SILENCE_AFTER_WAKING_MS, () => this.#redial("now"));
  }

  #hear(text: string): void {
    const message = parseReply(text);
    if (!message) return;
    this.#clearTimer("silence");
    switch (message.type) {
      case "welcome":
        this.#offsetMs = message.now - this.clock.now();
        this.#clearTimer("grace");
        this.#ping();
        this.#questions.forEach((question) => this.#put(question));
        this.#reportLoad();
        break;
      case "incompatible":
        this.#hangUp();
        return this.#setStatus(message.protocol > PROTOCOL ? "app-too-old" : "server-too-old");
      case "pong":
        // The server read its clock between the ping and now, which bounds the offset on both sides.
        this.#offsetMs = Math.max(
          message.now - this.clock.now(),
          Math.min(this.#offsetMs, message.now - message.sent),
        );
        break;
      case "done":
      case "listed":
      case "refused":
        return this.#answer(message);
    }
    for (const listener of [...this.#listeners]) listener.onReply?.(message);
  }

  #answer(answer: Answer): void {
    const question = answer.id === null ? undefined : this.#questions.get(answer.id);
    if (!question) return;
    if (answer.type === "refused" && isTemporary(answer.code)) {
      question.putOff = true;
      return this.#reportLoad();
    }
    this.#withdraw(answer.id!);
    question.onAnswer(answer);
  }

  #put(question: Question): void {
    question.cancelResend?.();
    if (!this.#socket) return;
    question.cancelResend = this.clock.after(RESEND_MS, () => this.#put(question));
    this.#expectAnswerTo(question.request);
  }

  #withdraw(id: string): void {
    this.#questions.get(id)?.cancelResend?.();
    this.#questions.delete(id);
    if (this.#status === "busy" && this.#socket) this.#reportLoad();
  }

  #ping(): void {
    this.#setTimer("ping", PING_EVERY_MS, () => this.#ping());
    this.#expectAnswerTo({ type: "ping", sent: this.clock.now() });
  }

  #expectAnswerTo(request: Request): void {
    if (!this.#timers.has("silence")) this.#setTimer("silence", SILENCE_MS, () => this.#redial("now"));
    this.tell(request);
  }

  #redial(when: "now" | "soon"): void {
    this.#hangUp();
    this.#setTimer("grace", GRACE_MS, () => this.#setStatus("offline"));
    this.#dialler.start(when);
  }

  #hangUp(): void {
    this.#socket = null;
    this.#dialler.stop();
    for (const name of this.#timers.keys()) this.#clearTimer(name);
    for (const question of this.#questions.values()) question.cancelResend?.();
  }

  #reportLoad(): void {
    this.#setStatus([...this.#questions.values()].some(({ putOff }) => putOff) ? "busy" : "online");
  }

  #setStatus(status: LinkStatus): void {
    if (status === this.#status) return;
    this.#status = status;
    for (const listener of [...this.#listeners]) listener.onStatus?.(status);
  }

  #setTimer(name: Timer, ms: number, call: () => void): void {
    this.#clearTimer(name);
    this.#timers.set(name, this.clock.after(ms, call));
  }

  #clearTimer(name: Timer): void {
    this.#timers.get(name)?.();
    this.#timers.delete(name);
  }
}

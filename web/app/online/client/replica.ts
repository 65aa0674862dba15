import { actionsOf } from "../../../protocol/index.ts";
import type { Color, Command, GameEvent, GameState } from "../../../protocol/index.ts";
import type { RefusalCode, Reply, SeatPresence } from "../../../protocol/index.ts";
import type { Answer, Connection, LinkStatus } from "./connection.ts";
import { applyUpdate, isOver } from "./log.ts";
import type { Update } from "./log.ts";
import { Outbox } from "./outbox.ts";
import type { GameStorage, Log, Pending } from "./ports.ts";
import { newRequestId } from "./secrets.ts";

export interface Refusal {
  code: RefusalCode;
  message: string;
}

export interface GameView {
  link: LinkStatus;
  /** The server's last word, or `null` before its first. */
  state: GameState | null;
  events: readonly GameEvent[];
  /** The server's actions, and then the user's own that are on their way. */
  actions: readonly string[];
  pending: readonly Command[];
  /** `null` for an onlooker. */
  seat: Color | null;
  /** `null` while it is not known. */
  presence: Record<Color, SeatPresence> | null;
  /** Whether the server has answered for this game since the page opened it. */
  synced: boolean;
  /** Why the server would not open the game. */
  failure: Refusal | null;
}

export interface ReplicaListener {
  onChange(view: GameView): void;
  onRefusal?(command: Command, refusal: Refusal): void;
}

/** One game as this page knows it: the server's log, with the user's commands on top until they are in it. */
export class Replica {
  #log: Log | undefined;
  /** Whether the log must be fetched again from its start. */
  #forked = false;
  #presence: GameView["presence"] = null;
  #synced = false;
  #failure: Refusal | null = null;
  /** When the user first saw the present position. */
  #shownAt: number;
  #withdrawOpen: (() => void) | null = null;
  /** The one command that is with the server. Once it is stored as `seq`, only that event is awaited. */
  #sending: { id: string; withdraw: () => void; seq?: number } | null = null;
  readonly #outbox: Outbox;
  readonly #stopListening: () => void;

  /** `token` takes up a seat from elsewhere, unless the storage holds one already. */
  constructor(
    readonly id: string,
    private readonly connection: Connection,
    private readonly storage: GameStorage,
    private readonly listener: ReplicaListener,
    token?: string,
  ) {
    this.#outbox = new Outbox(storage.seat, token);
    this.#log = storage.log.read();
    this.#shownAt = connection.clock.now();
    this.#stopListening = connection.listen({
      onStatus: () => this.#publish(),
      onReply: (reply) => this.#hear(reply),
    });
    this.#open();
    this.#send();
  }

  get token(): string | undefined {
    return this.#outbox.seat?.token;
  }

  get view(): GameView {
    const { state = null, events = [] } = this.#log ?? {};
    const { status } = this.connection;
    const actions = actionsOf(events);
    for (const { command, ply } of state?.phase === "playing" ? this.#outbox.pending : []) {
      if (command.type === "play" && ply === actions.length) actions.push(command.action);
    }
    return {
      link: status,
      state,
      events,
      actions,
      pending: this.#outbox.pending.map(({ command }) => command),
      seat: this.#outbox.seat?.color ?? null,
      presence: status === "online" || status === "busy" ? this.#presence : null,
      synced: this.#synced,
      failure: this.#failure,
    };
  }

  /** Stores the command, and sends it until the server has taken or refused it. */
  act(command: Command): void {
    this.#outbox.add(command, this.#log?.events.length ?? 0, this.view.actions.length);
    this.#send();
    this.#publish();
  }

  play(action: string): void {
    const now = this.connection.clock.now();
    const thoughtMs = Math.max(Math.round(now - this.#shownAt), 0);
    this.#shownAt = now;
    this.act({ type: "play", action, thoughtMs });
  }

  /** Call it when another tab has changed the storage. */
  refresh(): void {
    const { token } = this;
    this.#outbox.refresh();
    if (this.token !== token) this.#open();
    this.#send();
    this.#publish();
  }

  /** Commands that are still pending stay in the storage. */
  close(): void {
    this.#withdrawOpen?.();
    this.#sending?.withdraw();
    this.connection.tell({ type: "close", game: this.id });
    this.#stopListening();
  }

  #hear(reply: Reply): void {
    if (reply.type === "welcome") {
      this.#open();
    } else if (reply.type === "pong") {
      const news = reply.open.find(({ game }) => game === this.id);
      if (this.#failure === null && (!news || this.#lacks(news.seq))) this.#catchUp();
      if (news && JSON.stringify(news.seats) !== JSON.stringify(this.#presence))
        this.#hear({ type: "presence", ...news });
    } else if (reply.type === "presence" && reply.game === this.id) {
      this.#presence = reply.seats;
      this.#publish();
    } else if (reply.type === "update" && reply.game === this.id) {
      this.#apply(reply);
    }
  }

  #lacks(seq: number): boolean {
    return this.#forked || seq > (this.#log?.events.length ?? 0);
  }

  #catchUp(): void {
    if (!this.#withdrawOpen) this.#open();
  }

  #open(): void {
    // A frozen tab misses the news of what other tabs have stored.
    this.#outbox.refresh();
    const { seat } = this.#outbox;
    const known = this.#forked ? 0 : (this.#log?.events.length ?? 0);
    // The last known event is asked for again, to see that the server still tells the same story.
    const after = Math.max(known - 1, 0);
    this.#withdrawOpen?.();
    this.#withdrawOpen = this.connection.ask(
      { type: "open", id: newRequestId(), game: this.id, after, ...(seat && { token: seat.token }) },
      (answer) => {
        this.#withdrawOpen = null;
        this.#failure = answer.type === "refused" ? answer : null;
        if (answer.type === "done") {
          if (answer.seat) this.#outbox.setColor(answer.seat);
          else if (seat) this.#outbox.disown(seat);
          if (answer.seq < known) this.#forked = true;
          if (this.#lacks(answer.seq)) this.#open();
          else this.#synced = true;
          this.#keepLog();
          this.#send();
        }
        this.#publish();
      },
    );
  }

  #apply(update: Update): void {
    const afresh = update.reset ?? this.#forked;
    const next = applyUpdate(afresh ? undefined : this.#log, update);
    if (next === "gap") return this.#catchUp();
    this.#forked = next === "fork";
    if (next === "fork") return this.#open();
    if (next.state.plies !== this.view.actions.length) this.#shownAt = this.connection.clock.now();
    this.#log = next;
    this.#keepLog();
    this.#send();
    this.#publish();
  }

  #keepLog(): void {
    if (this.#log && this.#outbox.seat && !isOver(this.#log.state)) this.storage.log.write(this.#log);
    else this.storage.log.clear();
  }

  /** Drops the commands that are in the log by now, and sends the oldest of the rest. */
  #send(): void {
    for (let next; (next = this.#outbox.pending[0]);) {
      const { id } = next;
      const storedAs = this.#sending?.id === id ? this.#sending.seq : undefined;
      const event = this.#log?.events.findLast(({ request, seq }) => request === id || seq === storedAs);
      if (!event && this.#sending?.id === id) return;
      this.#sending?.withdraw();
      this.#sending = null;
      if (!event) return this.#submit(next);
      if (event.type === "joined" && event.request === id) this.#outbox.setColor(event.by);
      this.#outbox.confirm(next, event.seq);
      // An answer that is on its way may still say that the token has no seat.
      if (next.command.type === "join") this.#open();
    }
  }

  #submit(pending: Pending): void {
    const { id, seen, command } = pending;
    const withdraw = this.connection.ask(
      { type: "act", id, game: this.id, token: this.token!, seen, command },
      (answer) => this.#settle(pending, answer),
    );
    this.#sending = { id, withdraw };
  }

  #settle(pending: Pending, answer: Answer): void {
    if (answer.type === "done") {
      // The move stays on the board until the log has it.
      this.#sending!.seq = answer.seq;
      if (this.#lacks(answer.seq)) this.#catchUp();
    } else if (answer.type === "refused") {
      this.#sending = null;
      this.#outbox.reject(pending);
      this.#open();
      this.listener.onRefusal?.(pending.command, answer);
    }
    this.#send();
    this.#publish();
  }

  #publish(): void {
    this.listener.onChange(this.view);
  }
}

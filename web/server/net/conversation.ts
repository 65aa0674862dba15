import { MAX_GAMES_AT_ONCE, type Reply, type Request } from "../../protocol/index.ts";
import { newGame } from "../game/creation.ts";
import { UnreadableLog, type Decision } from "../game/entry.ts";
import { gameIdFrom, holderOf } from "../game/seats.ts";
import type { Watcher } from "../hall/audience.ts";
import type { Hall } from "../hall/hall.ts";
import type { Room } from "../hall/room.ts";
import { Refusal } from "../refusal.ts";
import { SECOND } from "../time.ts";
import { Allowance } from "./allowance.ts";
import { parseRequest } from "./parse.ts";

export const MESSAGES = { perSecond: 20, burst: 60 };
/** Big answers count as several messages: one more for each so many games listed, or events caught up on. */
const LISTED_PER_MESSAGE = 5;
const EVENTS_PER_MESSAGE = 200;

type RequestOf<Type> = Extract<Request, { type: Type }>;

/** The other end of a conversation. */
export interface Peer {
  send(text: string): void;
  /** Whether its address may make another game. */
  mayCreate(): boolean;
  /** It goes on sending after being told to slow down. */
  onFlood(): void;
}

const messageAllowance = () => new Allowance(MESSAGES.burst, MESSAGES.perSecond / SECOND);

/** Speaks the protocol with one app. It knows no sockets. */
export class Conversation {
  readonly #open = new Map<string, { room: Room; watcher: Watcher }>();
  readonly #messages = messageAllowance();
  readonly #warnings = messageAllowance();
  #unanswered = 0;

  constructor(
    private readonly hall: Hall,
    private readonly peer: Peer,
  ) {
    this.#send({ type: "welcome", now: Date.now() });
  }

  receive(text: string): void {
    const receivedAt = Date.now();
    const parsed = parseRequest(text);
    const listed = "request" in parsed && parsed.request.type === "list" ? parsed.request.games.length : 0;
    if (!this.charge(1 + listed / LISTED_PER_MESSAGE, parsed.id)) return;
    if ("fault" in parsed) return this.#refuse(parsed.id, new Refusal("malformed", parsed.fault));

    this.#unanswered++;
    this.#answer(parsed.request, receivedAt)
      .then(
        (reply) => reply && this.#send(reply),
        (error: unknown) => this.#refuse(parsed.id, this.#explain(error, parsed.request)),
      )
      .catch((error: unknown) => this.hall.complain(error))
      .finally(() => this.#unanswered--);
  }

  /** Counts something received against the rate limit, and refuses it if it is over. */
  charge(cost = 1, id: string | null = null): boolean {
    if (this.#unanswered < MESSAGES.burst && this.#messages.take(cost)) return true;
    if (!this.#warnings.take()) this.peer.onFlood();
    else this.#refuse(id, new Refusal("too-fast", `Send at most ${MESSAGES.perSecond} messages a second.`));
    return false;
  }

  end(): void {
    for (const game of [...this.#open.keys()]) this.#close(game);
  }

  async #answer(request: Request, receivedAt: number): Promise<Reply | null> {
    switch (request.type) {
      case "create":
        return this.#create(request);
      case "open":
        return this.#openGame(request);
      case "close":
        this.#close(request.game);
        return null;
      case "act":
        return this.#act(request, receivedAt);
      case "list": {
        const stateOf = async (game: string) => ({ game, state: await this.#stateOrNull(game) });
        return { type: "listed", id: request.id, games: await Promise.all(request.games.map(stateOf)) };
      }
      case "ping": {
        const open = [...this.#open.values()].flatMap(({ room, watcher }) => room.newsFor(watcher) ?? []);
        return { type: "pong", sent: request.sent, now: receivedAt, open };
      }
    }
  }

  async #create(request: RequestOf<"create">): Promise<Reply> {
    const id = gameIdFrom(request.token);
    const game = await this.#found(id, () => newGame(request));
    return { type: "done", id: request.id, game: id, seq: 1, seat: game.seatOf(holderOf(request.token)) };
  }

  #found(id: string, decide: () => Promise<Decision>) {
    return this.hall.found(id, decide, () => {
      if (!this.peer.mayCreate())
        throw new Refusal("limit", "Too many games have been made from your address. Try again later.");
    });
  }

  async #openGame({ id, game, after, token }: RequestOf<"open">): Promise<Reply> {
    const room = this.hall.room(game);
    const known = this.#open.get(game);
    if (!known && this.#open.size >= MAX_GAMES_AT_ONCE)
      throw new Refusal("limit", `A connection can have ${MAX_GAMES_AT_ONCE} games open.`);
    const watcher = known?.watcher ?? { holder: null, send: (text: string) => this.peer.send(text) };
    if (token) watcher.holder = holderOf(token);
    const opened = { room, watcher };
    this.#open.set(game, opened);
    try {
      const { seq, seat } = await room.open(watcher, after);
      this.#messages.spend(Math.floor((after > seq ? seq : seq - after) / EVENTS_PER_MESSAGE));
      return { type: "done", id, game, seq, seat };
    } catch (error) {
      // The next pong then lacks the game, which tells the app to open it again.
      if (this.#open.get(game) === opened) this.#close(game);
      throw error;
    }
  }

  #close(game: string): void {
    const opened = this.#open.get(game);
    this.#open.delete(game);
    opened?.room.close(opened.watcher);
  }

  async #act(request: RequestOf<"act">, receivedAt: number): Promise<Reply> {
    const { id, game, token } = request;
    const room = this.hall.room(game);
    const receipt = await room.act(request, receivedAt, (next, decide) => this.#found(next, decide));
    const opened = this.#open.get(game);
    if (opened && request.command.type === "join") {
      opened.watcher.holder = holderOf(token);
      opened.room.reviewPresence();
    }
    return { type: "done", id, game, ...receipt };
  }

  /** One unreadable game does not spoil a list. */
  async #stateOrNull(game: string) {
    try {
      return await this.hall.room(game).state();
    } catch (error) {
      if (!(error instanceof UnreadableLog)) throw error;
      this.hall.complain(error, game);
      return null;
    }
  }

  #explain(error: unknown, request: Request): Refusal {
    if (error instanceof Refusal) return error;
    this.hall.complain(error, "game" in request ? request.game : undefined);
    return error instanceof UnreadableLog
      ? new Refusal("no-game", "This game is damaged, or was stored by a newer server.")
      : new Refusal("unavailable", "The server cannot reach its store just now. Send it again.");
  }

  #refuse(id: string | null, { code, message }: Refusal): void {
    this.#send({ type: "refused", id, code, message });
  }

  #send(reply: Reply): void {
    this.peer.send(JSON.stringify(reply));
  }
}

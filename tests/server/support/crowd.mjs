// Many pairs of players who play random games at a steady pace, insist until they are answered, and remember all
// that the server has told them. The load and fault runs both use it.
import { setTimeout as sleep } from "node:timers/promises";
import { createArcane, createChess } from "../../../dist/lib/api/index.js";
import { newId, newToken, openSocket } from "./client.mjs";

const RETRY_MS = 200;
/** As the app does. */
const PING_MS = 5000;
const TABLES_AT_ONCE = 50;
const CONTROL = { initialMs: 3_600_000, incrementMs: 2000 };
const VARIANTS = [...Array(8).fill("standard"), "chess960", "arcane"];

/** A server that is to be crowded trusts the loopback address as a proxy, so that its usual limits hold. */
export const CROWD_SETTINGS = { TRUSTED_PROXIES: "loopback", LOG_LEVEL: "warn" };
let addresses = 0;
const newAddress = () => [10, ++addresses >> 16, (addresses >> 8) & 255, addresses & 255].join(".");

const spell = (event) => JSON.stringify(Object.entries(event).sort());

/** The rules of a game from its start, as the few calls that a random player needs. */
export async function rulesOf(start) {
  if (start.variant === "arcane") return createArcane(start);
  const chess = await createChess();
  if (start.variant === "chess960") chess.loadChess960(start.number);
  const {
    getLegalMoves: getActions,
    move: play,
    getFEN: getPosition,
    loadFEN: loadPosition,
    getTurn,
    dispose,
  } = chess;
  return { getActions, play, getPosition, loadPosition, getTurn, dispose };
}

class Player {
  #socket;
  #pinging;
  #ready = false;
  #closed = false;
  #questions = new Map();
  #headers = { "X-Forwarded-For": newAddress() };

  /** `listener` has `onWelcome` and `onUpdate`. */
  constructor(url, listener) {
    this.url = url;
    this.listener = listener;
    this.#dial();
    this.#pinging = setInterval(() => this.tell({ type: "ping", sent: 0 }), PING_MS);
  }

  /** Resolves to the final answer, however many servers die on the way. */
  insist(request) {
    const { id = newId() } = request;
    return new Promise((resolve) => {
      this.#questions.set(id, { text: JSON.stringify({ ...request, id }), resolve });
      this.#send(id);
    });
  }

  tell(request) {
    if (this.#ready) this.#socket.send(JSON.stringify(request));
  }

  close() {
    this.#closed = true;
    clearInterval(this.#pinging);
    this.#socket.terminate();
  }

  #send(id) {
    const question = this.#questions.get(id);
    if (question && this.#ready) this.#socket.send(question.text);
  }

  #dial() {
    if (this.#closed) return;
    this.#socket = openSocket(this.url, { headers: this.#headers })
      .on("message", (data) => this.#hear(JSON.parse(data)))
      .on("error", () => (this.#ready = false))
      .on("close", () => {
        this.#ready = false;
        if (!this.#closed) setTimeout(() => this.#dial(), RETRY_MS * (1 + Math.random()));
      });
  }

  #hear(message) {
    if (message.type === "update") return this.listener.onUpdate(message);
    if (message.type === "welcome") {
      const unanswered = [...this.#questions.keys()];
      this.#ready = true;
      this.listener.onWelcome();
      return unanswered.forEach((id) => this.#send(id));
    }
    if (["unavailable", "too-fast"].includes(message.code))
      return void setTimeout(() => this.#send(message.id), RETRY_MS);
    this.#questions.get(message.id)?.resolve(message);
    this.#questions.delete(message.id);
  }
}

/** Two players, who start a new game when one ends. */
class Table {
  /** For each game: the events that were told, by number, and the number that each acknowledged request got. */
  histories = [];
  #history;
  #rules;
  #tokens;

  constructor(crowd, variant, urls) {
    this.crowd = crowd;
    this.variant = variant;
    const seat = (side, url) =>
      new Player(url, { onWelcome: () => this.#open(side), onUpdate: (update) => this.#hear(side, update) });
    this.players = { white: seat("white", urls[0]), black: seat("black", urls[1]) };
  }

  async begin() {
    const { white, black } = this.players;
    if (this.#history)
      for (const player of [white, black]) player.tell({ type: "close", game: this.#history.game });
    this.#history = null;
    this.#rules?.dispose();
    this.#tokens = { white: newToken(), black: newToken() };
    const settings = { variant: this.variant, control: CONTROL, color: "white" };
    const { game } = this.#check(
      await white.insist({ type: "create", token: this.#tokens.white, ...settings }),
    );
    const { games } = await white.insist({ type: "list", games: [game] });
    this.#rules = await rulesOf(games[0].state.start);
    this.histories.push((this.#history = { game, told: [], acknowledged: new Map(), over: false }));
    await this.#act("black", { type: "join" });
    await Promise.all([this.#open("white"), this.#open("black")]);
  }

  /** The delay is counted from `dueAt`, so a move that had to wait for the one before counts as late. */
  async move(dueAt) {
    if (this.#history.over) await this.begin();
    const actions = this.#rules.getActions();
    const action = actions[Math.floor(Math.random() * actions.length)];
    const seq = await this.#act(this.#rules.getTurn(), { type: "play", action, thoughtMs: 0 }, dueAt);
    this.crowd.moves++;
    while (this.#history.told.length < seq) await sleep(RETRY_MS / 10);
  }

  /** What the server now lacks, or has twice, of all that it told. */
  async audit() {
    const faults = [];
    for (const { game, told, acknowledged } of this.histories) {
      let events = [];
      const auditor = new Player(this.players.white.url, {
        onWelcome() {},
        onUpdate: (update) => (events = update.events[0]?.seq === 1 ? update.events : events),
      });
      await auditor.insist({ type: "open", game, after: 0 });
      auditor.close();
      const fault = (what) => faults.push(`${game}: ${what}`);
      told.forEach((text, index) => spell(events[index] ?? {}) === text || fault(`lost event ${index + 1}`));
      for (const [id, seq] of acknowledged) {
        const found = events.filter(({ request }) => request === id).map((event) => event.seq);
        if (String(found) !== String(seq)) fault(`request ${id}, acknowledged as ${seq}, is at [${found}]`);
      }
    }
    return faults;
  }

  async #act(side, command, dueAt) {
    const { game, told, acknowledged } = this.#history;
    const id = newId();
    if (dueAt !== undefined) this.crowd.inFlight.set(id, dueAt);
    const request = { type: "act", id, game, token: this.#tokens[side], seen: told.length, command };
    const answer = await this.players[side].insist(request);
    // On a starved machine a draft can run out of time, and then the server has made it.
    if (answer.code === "stale" && command.action.startsWith("draft:")) return told.length;
    const { seq } = this.#check(answer);
    acknowledged.set(id, seq);
    return seq;
  }

  #open(side) {
    if (!this.#history) return;
    // From a little way back, so that this side hears a move that only the other has heard so far.
    const after = Math.max(this.#history.told.length - 2, 0);
    return this.players[side].insist({
      type: "open",
      game: this.#history.game,
      after,
      token: this.#tokens[side],
    });
  }

  #hear(side, { game, events, state }) {
    if (game !== this.#history?.game) return;
    const { told } = this.#history;
    for (const event of events) {
      if (event.type === "played" && event.by !== side) this.crowd.arrived(event.request);
      const text = spell(event);
      if (event.seq <= told.length) {
        if (text !== told[event.seq - 1]) this.crowd.faults.push(`${game}: event ${event.seq} changed`);
        continue;
      }
      if (event.seq > told.length + 1) return void this.#open(side);
      told.push(text);
      if (event.type === "played") this.#rules.play(event.action);
    }
    if (state.phase === "finished") this.#history.over = true;
  }

  #check(answer) {
    if (answer.type !== "refused") return answer;
    const lately = this.#history?.told.slice(-8).join("\n");
    throw new Error(`A request in ${this.variant} was refused as ${answer.code} after:\n${lately}`);
  }
}

export class Crowd {
  moves = 0;
  faults = [];
  /** For each move, the milliseconds until the opponent had it. */
  delays = [];
  inFlight = new Map();
  #tables = [];
  #playing = null;
  #stopped = false;

  /** With two servers, the two players of every game are on different ones. */
  static async gather(urls, games) {
    const crowd = new Crowd();
    const seatMore = async () => {
      for (let index; (index = crowd.#tables.length) < games;) {
        const pair = [urls[index % urls.length], urls[(index + 1) % urls.length]];
        const table = new Table(crowd, VARIANTS[index % VARIANTS.length], pair);
        crowd.#tables.push(table);
        await table.begin();
      }
    };
    await Promise.all(Array.from({ length: TABLES_AT_ONCE }, seatMore));
    return crowd;
  }

  /** Without `catchUp`, moves that could not be made in time are left out. */
  start(movesPerSecond, { catchUp = true } = {}) {
    this.#stopped = false;
    const periodMs = (1000 * this.#tables.length) / movesPerSecond;
    const play = async (table) => {
      for (let dueAt = performance.now() + Math.random() * periodMs; ; dueAt += periodMs) {
        if (!catchUp) dueAt = Math.max(dueAt, performance.now());
        await sleep(dueAt - performance.now());
        if (this.#stopped) return;
        await table.move(Math.min(dueAt, performance.now()));
      }
    };
    this.#playing = Promise.all(
      this.#tables.map((table) => play(table).catch((error) => this.faults.push(error.message))),
    );
  }

  arrived(id) {
    const dueAt = this.inFlight.get(id);
    if (this.inFlight.delete(id)) this.delays.push(performance.now() - dueAt);
  }

  /** Lets the moves under way finish. */
  async pause() {
    this.#stopped = true;
    await this.#playing;
    // The last move's player may hear of it before the opponent does.
    await sleep(RETRY_MS);
  }

  /** Checks the server's logs against all that it told, and leaves. */
  async finish() {
    await this.pause();
    const unaudited = this.#tables.values();
    const auditMore = async () => {
      for (const table of unaudited) this.faults.push(...(await table.audit()));
    };
    await Promise.all(Array.from({ length: TABLES_AT_ONCE }, auditMore));
    for (const { players } of this.#tables) for (const player of Object.values(players)) player.close();
    return this.faults;
  }
}

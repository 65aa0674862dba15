// A bare client that sends just what it is told to, unlike the app's.
import { randomBytes } from "node:crypto";
import { serverPackage } from "./packages.mjs";
import { until } from "./wait.mjs";

const WebSocket = serverPackage("ws");

export const newToken = () => randomBytes(24).toString("base64url");
export const newId = () => randomBytes(9).toString("base64url");

export function openSocket(url, { protocol = 1, ...options } = {}) {
  return new WebSocket(new URL(`online/socket?protocol=${protocol}`, url), options);
}

export class Client {
  token = newToken();
  /** Every message so far. */
  heard = [];
  #waiting = new Map();

  constructor(send) {
    this.send = send;
  }

  /** Rejects with the HTTP status if the server turns it away. `closed` resolves to the closing code. */
  static connect(url, options) {
    const socket = openSocket(url, options);
    const client = new Client((text) => socket.send(text));
    client.socket = socket;
    client.closed = new Promise((resolve) => socket.on("close", resolve));
    client.close = () => (socket.terminate(), client.closed);
    socket.on("message", (data) => client.hear(String(data)));
    return new Promise((resolve, reject) => socket.on("message", () => resolve(client)).on("error", reject));
  }

  hear(text) {
    const message = JSON.parse(text);
    this.heard.push(message);
    this.#waiting.get(message.id)?.shift()?.(message);
  }

  ask(request) {
    const { id = newId() } = request;
    return new Promise((resolve) => {
      this.#waiting.set(id, [...(this.#waiting.get(id) ?? []), resolve]);
      this.send(JSON.stringify({ ...request, id }));
    });
  }

  all(type) {
    return this.heard.filter((message) => message.type === type);
  }

  get state() {
    return this.all("update").findLast(({ game }) => game === this.game)?.state;
  }

  get events() {
    return this.all("update").flatMap(({ game, events }) => (game === this.game ? events : []));
  }

  get presence() {
    return this.all("presence").at(-1)?.seats;
  }

  create(settings) {
    const standard = { variant: "standard", control: null, color: "white" };
    return this.ask({ type: "create", token: this.token, ...standard, ...settings });
  }

  open(game, after = 0) {
    this.game = game;
    return this.ask({ type: "open", game, after, token: this.token });
  }

  act(command, changes) {
    const { game, token } = this;
    return this.ask({ type: "act", game, token, seen: this.state?.seq ?? 0, command, ...changes });
  }

  play(action, changes) {
    return this.act({ type: "play", action }, changes);
  }

  reach(seq) {
    return until(() => this.state?.seq >= seq, `event ${seq}`);
  }
}

/** Seats two clients at a new game. `play` makes moves in turn, and waits until both have heard each. */
export async function sitDown(white, black, settings) {
  const settle = async (answer) => {
    if (answer.type !== "done") throw new Error(`Refused: ${answer.message}`);
    await Promise.all([white.reach(answer.seq), black.reach(answer.seq)]);
    return answer;
  };
  const { game } = await white.create(settings);
  await Promise.all([white.open(game), black.open(game)]);
  await settle(await black.act({ type: "join" }));
  const table = {
    game,
    white,
    black,
    act: async (side, command) => settle(await table[side].act(command)),
    async play(actions) {
      for (const action of actions.split(" ")) await table.act(white.state.turn, { type: "play", action });
    },
  };
  return table;
}

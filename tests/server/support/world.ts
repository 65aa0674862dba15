// Two server processes, one store and a network, all of which misbehave by a seed. It needs Vitest's fake timers.
import { Hall } from "../../../web/server/hall/hall.ts";
import { Conversation } from "../../../web/server/net/conversation.ts";
import { readSettings } from "../../../web/server/settings.ts";
import { openDatabase } from "../../../web/server/store/sqlite-schema.ts";
import { sqliteStore } from "../../../web/server/store/sqlite.ts";
import { sleep } from "../../../web/server/time.ts";
import { silentLog } from "./halls.ts";

export class World {
  stormy = true;
  readonly store = sqliteStore(openDatabase(":memory:"));
  /** Every message that a server has sent, whether or not it arrived. */
  readonly said = [];
  /** Every request that has arrived, by its id. */
  readonly asked = new Map();
  readonly #processes = new Set();

  constructor(readonly below: (bound: number) => number) {}

  chance(percent: number): boolean {
    return this.stormy && this.below(100) < percent;
  }

  async startProcess() {
    const process = { hall: null, follower: null, lines: new Set() };
    this.#processes.add(process);
    const hall = new Hall(this.#storeFor(process), readSettings({}), silentLog);
    try {
      await hall.start();
      process.hall = hall;
    } catch {
      this.#processes.delete(process);
      await this.startProcess();
    }
  }

  /** Kills a process in the middle of whatever it is doing, and starts another. */
  crash() {
    const process = this.#pickProcess();
    if (!process) return;
    this.#processes.delete(process);
    for (const cut of process.lines) cut();
    setTimeout(() => this.startProcess(), this.below(8000));
  }

  /** The app's `Dial`. Messages are dropped, delayed, repeated and overtaken, and lines break or go silent. */
  dial = ({ onMessage, onClose }) => {
    const process = this.#pickProcess();
    let open = true;
    let conversation;
    const cut = (silently = false) => {
      if (!open) return;
      open = false;
      process?.lines.delete(cut);
      setTimeout(() => conversation?.end(), this.below(3000));
      if (!silently) setTimeout(onClose, this.below(100));
    };
    const carry = (deliver) => (text) => {
      if (this.chance(1)) cut(this.chance(50));
      const copies = this.chance(10) ? 0 : this.chance(15) ? 2 : 1;
      for (let copy = 0; copy < copies; copy++)
        setTimeout(() => open && deliver(text), this.stormy ? this.below(this.chance(10) ? 4000 : 200) : 10);
    };
    const toApp = carry(onMessage);
    const send = (text) => {
      const message = JSON.parse(text);
      this.said.push(message);
      // The greeting is part of making the connection.
      if (message.type === "welcome") onMessage(text);
      else toApp(text);
    };

    process?.lines.add(cut);
    setTimeout(() => {
      if (!process || this.chance(10)) return cut();
      if (open) conversation = new Conversation(process.hall, { send, mayCreate: () => true, onFlood: cut });
    }, 20);
    const receive = (text) => {
      const request = JSON.parse(text);
      this.asked.set(request.id, request);
      conversation.receive(text);
    };
    return { send: carry(receive), close: () => cut() };
  };

  #pickProcess() {
    const running = [...this.#processes].filter(({ hall }) => hall);
    return running[this.below(running.length || 1)];
  }

  /** Calls take time, and fail before or after their work. A dead process's calls never return. */
  #storeFor(process) {
    const travel = async () => {
      await sleep(this.below(20));
      if (!this.#processes.has(process)) await new Promise(() => {});
      if (this.chance(1)) throw new Error("The store is out of reach");
    };
    const announce = (tell) => {
      for (const listener of this.#processes) {
        const missed = this.chance(5);
        setTimeout(
          () => listener.follower && (missed ? listener.follower.onGap() : tell(listener.follower)),
          this.below(this.chance(10) ? 2000 : 50),
        );
      }
    };
    const local = {
      ...this.store,
      follow: (follower) => (process.follower = follower),
      append: async (additions) => {
        const results = await this.store.append(additions);
        for (const { game, entry } of additions.filter((_, index) => results[index]))
          announce((follower) => follower.onEntry(game, structuredClone(entry)));
        return results;
      },
      putVisits: async (visits) => {
        await this.store.putVisits(visits);
        for (const visit of visits) announce((follower) => follower.onVisit(visit));
      },
    };
    const remote =
      (work) =>
      async (...args) => {
        await travel();
        const result = await work(...args);
        await travel();
        return result;
      };
    return Object.fromEntries(Object.entries(local).map(([name, work]) => [name, remote(work)]));
  }
}

import { UciEngine } from "../uci-engine.mjs";
import { playGame } from "./game.mjs";

/** Two running engines that play each opening with both colours. */
export class Table {
  #players;
  engines = [];

  constructor(players) {
    this.#players = players;
  }

  async open() {
    this.engines = await Promise.all(this.#players.map((player) => UciEngine.start(player)));
  }

  /** Resolves to the first player's points in each game, the faults and the PGN. */
  async playPair(fen, rules) {
    const pair = { points: [], faults: [], pgn: "" };
    for (const order of [
      [0, 1],
      [1, 0],
    ]) {
      const engines = order.map((index) => this.engines[index]);
      const names = order.map((index) => this.#players[index].name);
      const { whitePoints, pgn, fault } = await playGame({ engines, names, fen, ...rules });
      pair.points.push(order[0] === 0 ? whitePoints : 1 - whitePoints);
      pair.pgn += `${pgn}\n`;
      if (fault) {
        pair.faults.push(fault);
        this.close();
        await this.open();
      }
    }
    return pair;
  }

  close() {
    for (const engine of this.engines) engine.close();
  }
}

/** Runs `work` on that many tables at once. */
export function onTables(count, players, work) {
  const run = async () => {
    const table = new Table(players);
    await table.open();
    await work(table).finally(() => table.close());
  };
  return Promise.all(Array.from({ length: count }, run));
}

import { pipeline } from "node:stream/promises";
import type { Logger } from "pino";
import { UnreadableLog } from "./game/entry.ts";
import { loadGame } from "./hall/ledger.ts";
import type { Settings } from "./settings.ts";
import { openStore } from "./store/open.ts";
import type { Store } from "./store/store.ts";

async function* arcaneTexts(store: Store, log: Logger): AsyncIterable<string> {
  for (const id of await store.finished("arcane")) {
    const game = await loadGame(store, id).catch((error: unknown) => {
      if (!(error instanceof UnreadableLog)) throw error;
      log.warn({ err: error, game: id }, "A game is left out");
    });
    if (!game) continue;
    yield `${game.rules.getGame().trimEnd()}\n\n`;
    game.dispose();
  }
}

/** Writes the finished Arcane games in their text form, each followed by a blank line. A server may be running. */
export async function exportArcane(settings: Settings, log: Logger): Promise<void> {
  const store = await openStore(settings, log);
  try {
    await pipeline(arcaneTexts(store, log), process.stdout, { end: false });
  } finally {
    await store.close();
  }
}

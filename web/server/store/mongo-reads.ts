import { batched } from "./batch.ts";
import type { Collections, EntryDocument } from "./mongo-schema.ts";
import type { Store } from "./store.ts";

/** So that one reply nearly always holds all. */
const ENTRIES_PER_REPLY = 100_000;
const LOGS_AT_ONCE = 200;

interface Wanted {
  game: string;
  after: number;
}

/**
 * A new primary's majority snapshot can be behind what the old one acknowledged, and a linearizable read vouches
 * for only one document. A read that follows a majority write in a causally consistent session sees all that came
 * before that write.
 */
function findAfterBarrier({ client, barriers, entries }: Collections, wanted: Wanted[]) {
  return client.withSession({ causalConsistency: true }, async (session) => {
    await barriers.updateOne({ _id: "reads" }, { $inc: { count: 1 } }, { upsert: true, session });
    return entries
      .find<Omit<EntryDocument, "head">>(
        { $or: wanted.map(({ game, after }) => ({ game, seq: { $gt: after } })) },
        { session, projection: { _id: 0, head: 0 }, batchSize: ENTRIES_PER_REPLY },
      )
      .toArray();
  });
}

/** Reads that arrive together share one barrier and one query. */
export function logReader(collections: Collections): Store["read"] {
  const read = batched(async (wanted: Wanted[]) => {
    const logs = new Map(wanted.map(({ game }) => [game, [] as EntryDocument[]]));
    const found = await findAfterBarrier(collections, wanted);
    for (const document of found.sort((a, b) => a.seq - b.seq)) logs.get(document.game)?.push(document);
    return wanted.map(({ game, after }) =>
      (logs.get(game) ?? []).filter(({ seq }) => seq > after).map(({ entry }) => entry),
    );
  }, LOGS_AT_ONCE);
  return (game, after) => read({ game, after });
}

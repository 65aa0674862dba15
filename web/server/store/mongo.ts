import { MongoBulkWriteError } from "mongodb";
import type { Logger } from "pino";
import { followChanges } from "./mongo-changes.ts";
import { OldHeads } from "./mongo-heads.ts";
import { logReader } from "./mongo-reads.ts";
import type { Collections } from "./mongo-schema.ts";
import type { Addition, Store } from "./store.ts";

const DUPLICATE_KEY = 11000;
const WITHOUT_ID = { projection: { _id: 0 } };

/** Which of `count` inserts the unique index turned down. Any other failure is thrown on. */
function duplicatesIn(error: unknown, count: number): Set<number> {
  if (!(error instanceof MongoBulkWriteError) || error.result.getWriteConcernError()) throw error;
  const duplicates = error.result.getWriteErrors().filter(({ code }) => code === DUPLICATE_KEY);
  if (duplicates.length === 0 || duplicates.length + error.insertedCount !== count) throw error;
  return new Set(duplicates.map(({ index }) => index));
}

export function mongoStore(collections: Collections, log: Logger): Store {
  const { client, entries, pulses, outages, visits } = collections;
  const oldHeads = new OldHeads(entries, log);
  let stopFollowing: (() => Promise<void>) | undefined;

  async function append(additions: Addition[]): Promise<boolean[]> {
    const documents = additions.map((addition) => ({ ...addition, seq: addition.entry.event.seq }));
    const duplicates = await entries.insertMany(documents, { ordered: false }).then(
      () => new Set<number>(),
      (error: unknown) => duplicatesIn(error, documents.length),
    );
    oldHeads.follow(documents);
    return documents.map((_, index) => !duplicates.has(index));
  }

  return {
    append,
    read: logReader(collections),
    async due(now, status, limit) {
      const heads = await entries
        .find({ "head.status": status, "head.dueAt": { $lte: now } })
        .sort({ "head.dueAt": 1 })
        .limit(limit)
        .toArray();
      if (heads.length === 0) return [];
      const newer = await entries
        .find({ $or: heads.map(({ game, seq }) => ({ game, seq: seq + 1 })) })
        .toArray();
      oldHeads.follow(newer);
      const followed = new Set(newer.map(({ game, seq }) => `${game} ${seq - 1}`));
      return heads.filter(({ game, seq }) => !followed.has(`${game} ${seq}`)).map(({ game }) => game);
    },
    async remove(game) {
      // The first entry goes first, which hides the game. The head goes last, so a removal cut short is due again.
      await entries.bulkWrite([
        { deleteOne: { filter: { game, seq: 1 } } },
        { deleteMany: { filter: { game, head: { $exists: false } } } },
        { deleteMany: { filter: { game } } },
      ]);
      await visits.deleteMany({ game });
    },
    async countOpen() {
      await oldHeads.remove();
      return entries.countDocuments({ "head.status": "open" });
    },
    finished: (variant) =>
      entries
        .aggregate<{ _id: string }>([
          { $match: { "head.status": "finished", "head.variant": variant } },
          { $group: { _id: "$game" } },
        ])
        .map(({ _id }) => _id)
        .toArray(),

    pulses: () => pulses.find({}, WITHOUT_ID).toArray(),
    async putPulse({ process, at }) {
      await pulses.updateOne({ process }, { $max: { at } }, { upsert: true });
    },
    outages: (endingAfter) => outages.find({ to: { $gt: endingAfter } }, WITHOUT_ID).toArray(),
    async putOutage({ from, to }) {
      await outages.updateOne({ from }, { $max: { to } }, { upsert: true });
    },
    visits: (game) => visits.find({ game }, WITHOUT_ID).toArray(),
    async putVisits(all) {
      await visits.bulkWrite(
        all.map((visit) => {
          const { game, seat, process } = visit;
          return { replaceOne: { filter: { game, seat, process }, replacement: visit, upsert: true } };
        }),
      );
    },
    async forget(before) {
      await pulses.deleteMany({ at: { $lt: before } });
      await outages.deleteMany({ to: { $lt: before } });
      const known = await pulses.distinct("process");
      await visits.deleteMany({ at: { $lt: before }, $or: [{ here: false }, { process: { $nin: known } }] });
    },

    async follow(follower) {
      stopFollowing = await followChanges(collections, follower, log);
    },
    async close() {
      await stopFollowing?.();
      await oldHeads.remove();
      await client.close();
    },
  };
}

import type { ChangeStreamInsertDocument } from "mongodb";
import type { Logger } from "pino";
import { SECOND, sleep } from "../time.ts";
import type { Collections, EntryDocument } from "./mongo-schema.ts";
import type { Follower, Visit } from "./store.ts";

type Change = ChangeStreamInsertDocument<EntryDocument | Visit>;

const PIPELINE = [
  { $match: { "ns.coll": { $in: ["entries", "visits"] }, operationType: { $in: ["insert", "replace"] } } },
  { $project: { fullDocument: 1 } },
  { $project: { "fullDocument._id": 0, "fullDocument.head": 0 } },
];
/** The first read of a quiet stream takes this long, and the server's start waits for it. */
const LONGEST_POLL_MS = 150;

/** Passes on what any process stores, once a majority has it. The result stops it. */
export async function followChanges(
  { database }: Collections,
  follower: Follower,
  log: Logger,
): Promise<() => Promise<void>> {
  let stopped = false;
  const watch = () => database.watch<Change, Change>(PIPELINE, { maxAwaitTimeMS: LONGEST_POLL_MS });
  let stream = watch();

  function pass(change: Change | null): void {
    const document = change?.fullDocument;
    if (!document) return;
    if ("entry" in document) follower.onEntry(document.game, document.entry);
    else follower.onVisit(document);
  }

  // The driver resumes by itself across a change of primary, and gives up only after a longer failure.
  async function listen(): Promise<void> {
    for (let interrupted = false; !stopped; interrupted = true) {
      try {
        if (interrupted) {
          stream = watch();
          pass(await stream.tryNext());
          follower.onGap();
        }
        for await (const change of stream) pass(change);
      } catch (error) {
        if (stopped) return;
        log.warn({ err: error }, "The change stream broke");
        await sleep(SECOND);
      }
    }
  }

  // A stream begins with its first read.
  pass(await stream.tryNext());
  void listen();
  return () => {
    stopped = true;
    return stream.close();
  };
}

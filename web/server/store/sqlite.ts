import type { Database } from "better-sqlite3";
import type { Outage } from "../game/deadlines.ts";
import type { Addition, Pulse, Store, Visit } from "./store.ts";

const LOOK_EVERY_MS = 250;

/** The driver is synchronous. This turns what it throws into a rejection. */
const promised =
  <Args extends unknown[], Result>(work: (...args: Args) => Result) =>
  (...args: Args) =>
    new Promise<Result>((resolve) => resolve(work(...args)));

function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The reader reports a damaged entry, which is not a failure of the store.
    return text;
  }
}

export function sqliteStore(database: Database): Store {
  const sql = <Row = unknown>(text: string) => database.prepare<unknown[], Row>(text);
  const write = <Args extends unknown[], Result>(work: (...args: Args) => Result) => {
    const transaction = database.transaction((args: Args) => work(...args));
    return promised((...args: Args) => transaction.immediate(args));
  };

  const addEntry = sql("INSERT INTO entries VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
  const putHead = sql("REPLACE INTO games VALUES (?, ?, ?, ?)");
  const entries = sql<string>("SELECT entry FROM entries WHERE game = ? AND seq > ? ORDER BY seq").pluck();
  const due = sql<string>(
    "SELECT game FROM games WHERE due_at <= ? AND status = ? ORDER BY due_at LIMIT ?",
  ).pluck();
  const removals = ["entries", "games", "visits"].map((table) => sql(`DELETE FROM ${table} WHERE game = ?`));
  const countOpen = sql<number>("SELECT count(*) FROM games WHERE status = 'open'").pluck();
  const finished = sql<string>("SELECT game FROM games WHERE status = 'finished' AND variant = ?").pluck();
  const pulses = sql<Pulse>("SELECT * FROM pulses");
  const putPulse = sql(
    "INSERT INTO pulses VALUES (:process, :at) ON CONFLICT DO UPDATE SET at = max(at, excluded.at)",
  );
  const outages = sql<Outage>('SELECT * FROM outages WHERE "to" > ?');
  const putOutage = sql(
    'INSERT INTO outages VALUES (:from, :to) ON CONFLICT DO UPDATE SET "to" = max("to", excluded."to")',
  );
  const visits = sql<Omit<Visit, "here"> & { here: number }>("SELECT * FROM visits WHERE game = ?");
  const putVisit = sql("REPLACE INTO visits VALUES (:game, :seat, :process, :here, :at)");
  const forgetting = [
    sql("DELETE FROM pulses WHERE at < ?"),
    sql('DELETE FROM outages WHERE "to" < ?'),
    sql("DELETE FROM visits WHERE at < ? AND NOT (here AND process IN (SELECT process FROM pulses))"),
  ];
  const dataVersion = sql<number>("PRAGMA data_version").pluck();
  let looking: NodeJS.Timeout | undefined;

  function add({ game, entry, head }: Addition): boolean {
    if (addEntry.run(game, entry.event.seq, JSON.stringify(entry)).changes === 0) return false;
    putHead.run(game, head.status, head.variant, head.dueAt);
    return true;
  }

  return {
    append: write((additions) => additions.map(add)),
    read: promised((game, after) => entries.all(game, after).map(parseOrKeep)),
    due: promised((now, status, limit) => due.all(now, status, limit)),
    remove: write((game) => removals.forEach((removal) => removal.run(game))),
    countOpen: promised(() => countOpen.get() ?? 0),
    finished: promised((variant) => finished.all(variant)),

    pulses: promised(() => pulses.all()),
    putPulse: write((pulse) => void putPulse.run(pulse)),
    outages: promised((endingAfter) => outages.all(endingAfter)),
    putOutage: write((outage) => void putOutage.run(outage)),
    visits: promised((game) => visits.all(game).map((visit) => ({ ...visit, here: visit.here === 1 }))),
    putVisits: write((all) => all.forEach((visit) => putVisit.run({ ...visit, here: Number(visit.here) }))),
    forget: write((before) => forgetting.forEach((statement) => statement.run(before))),

    // SQLite tells only that another process has written. That keeps a second server on the file correct, if slow.
    follow: promised((follower) => {
      let seen = dataVersion.get();
      const look = promised(() => {
        const version = dataVersion.get();
        if (version !== seen) follower.onGap();
        seen = version;
      });
      looking = setInterval(() => void look().catch(() => (seen = undefined)), LOOK_EVERY_MS);
    }),
    close: promised(() => {
      clearInterval(looking);
      database.close();
    }),
  };
}

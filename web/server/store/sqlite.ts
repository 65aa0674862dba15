import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import type { Outage } from "../game/deadlines.ts";
import { inTransaction } from "./sqlite-schema.ts";
import type { Addition, Pulse, Store, Visit } from "./store.ts";

const LOOK_EVERY_MS = 250;

/** The driver is synchronous. This turns what it throws into a rejection. */
const promised =
  <Args extends unknown[], Result>(work: (...args: Args) => Result) =>
  (...args: Args) =>
    Promise.try(work, ...args);

function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The reader reports a damaged entry, which is not a failure of the store.
    return text;
  }
}

export function sqliteStore(database: DatabaseSync): Store {
  const sql = (text: string) => database.prepare(text);
  const rows = <Row>(text: string) => {
    const statement = sql(text);
    return (...values: SQLInputValue[]) => statement.all(...values) as Row[];
  };
  const column = <Value>(text: string) => {
    const statement = database.prepare(text, { returnArrays: true });
    return (...values: SQLInputValue[]) => statement.all(...values).map((row) => row[0] as Value);
  };
  const write = <Args extends unknown[], Result>(work: (...args: Args) => Result) =>
    promised((...args: Args) => inTransaction(database, () => work(...args)));

  const addEntry = sql("INSERT INTO entries VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
  const putHead = sql("REPLACE INTO games VALUES (?, ?, ?, ?)");
  const entries = column<string>("SELECT entry FROM entries WHERE game = ? AND seq > ? ORDER BY seq");
  const due = column<string>(
    "SELECT game FROM games WHERE due_at <= ? AND status = ? ORDER BY due_at LIMIT ?",
  );
  const removals = ["entries", "games", "visits"].map((table) => sql(`DELETE FROM ${table} WHERE game = ?`));
  const countOpen = column<number>("SELECT count(*) FROM games WHERE status = 'open'");
  const finished = column<string>("SELECT game FROM games WHERE status = 'finished' AND variant = ?");
  const pulses = rows<Pulse>("SELECT * FROM pulses");
  const putPulse = sql(
    "INSERT INTO pulses VALUES (:process, :at) ON CONFLICT DO UPDATE SET at = max(at, excluded.at)",
  );
  const outages = rows<Outage>('SELECT * FROM outages WHERE "to" > ?');
  const putOutage = sql(
    'INSERT INTO outages VALUES (:from, :to) ON CONFLICT DO UPDATE SET "to" = max("to", excluded."to")',
  );
  const visits = rows<Omit<Visit, "here"> & { here: number }>("SELECT * FROM visits WHERE game = ?");
  const putVisit = sql("REPLACE INTO visits VALUES (:game, :seat, :process, :here, :at)");
  const forgetting = [
    sql("DELETE FROM pulses WHERE at < ?"),
    sql('DELETE FROM outages WHERE "to" < ?'),
    sql("DELETE FROM visits WHERE at < ? AND NOT (here AND process IN (SELECT process FROM pulses))"),
  ];
  const dataVersion = column<number>("PRAGMA data_version");
  let looking: NodeJS.Timeout | undefined;

  function add({ game, entry, head }: Addition): boolean {
    if (addEntry.run(game, entry.event.seq, JSON.stringify(entry)).changes === 0) return false;
    putHead.run(game, head.status, head.variant, head.dueAt);
    return true;
  }

  return {
    append: write((additions) => additions.map(add)),
    read: promised((game, after) => entries(game, after).map(parseOrKeep)),
    due: promised((now, status, limit) => due(now, status, limit)),
    remove: write((game) => removals.forEach((removal) => removal.run(game))),
    countOpen: promised(() => countOpen()[0] ?? 0),
    finished: promised((variant) => finished(variant)),

    pulses: promised(() => pulses()),
    putPulse: write((pulse) => void putPulse.run({ ...pulse })),
    outages: promised((endingAfter) => outages(endingAfter)),
    putOutage: write((outage) => void putOutage.run({ ...outage })),
    visits: promised((game) => visits(game).map((visit) => ({ ...visit, here: visit.here === 1 }))),
    putVisits: write((all) => all.forEach((visit) => putVisit.run({ ...visit, here: Number(visit.here) }))),
    forget: write((before) => forgetting.forEach((statement) => statement.run(before))),

    // SQLite tells only that another process has written. That keeps a second server on the file correct, if slow.
    follow: promised((follower) => {
      let [seen] = dataVersion();
      const look = promised(() => {
        const [version] = dataVersion();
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

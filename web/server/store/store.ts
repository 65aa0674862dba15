import type { Color, Variant } from "../../protocol/index.ts";
import type { Outage } from "../game/deadlines.ts";
import type { Entry } from "../game/entry.ts";

/** What is stored with a game's last entry, so that games can be found without replaying them. */
export interface Head {
  status: "open" | "finished" | "aborted";
  variant: Variant;
  dueAt: number;
}

export interface Addition {
  game: string;
  entry: Entry;
  head: Head;
}

/** When a server process last showed that it was running and could write. */
export interface Pulse {
  process: string;
  at: number;
}

/** Whether a player is connected to one process, and since when. */
export interface Visit {
  game: string;
  seat: Color;
  process: string;
  here: boolean;
  at: number;
}

/** Hears what other processes store. It may hear its own process too. */
export interface Follower {
  onEntry(game: string, stored: unknown): void;
  onVisit(visit: Visit): void;
  /** Some changes went unheard. */
  onGap(): void;
}

/** A write resolves once it would survive a power cut. One that rejects may have been stored all the same. */
export interface Store {
  /** For each addition, `false` if its game already has an entry of that number. */
  append(additions: Addition[]): Promise<boolean[]>;
  /** In order, and unchecked. It includes every entry whose `append` has resolved, in any process. */
  read(game: string, after: number): Promise<unknown[]>;
  /** The games whose time has come, the most overdue first. */
  due(now: number, status: Head["status"], limit: number): Promise<string[]>;
  remove(game: string): Promise<void>;
  countOpen(): Promise<number>;
  finished(variant: Variant): Promise<string[]>;

  pulses(): Promise<Pulse[]>;
  putPulse(pulse: Pulse): Promise<void>;
  outages(endingAfter: number): Promise<Outage[]>;
  /** Extends an outage that has the same start. */
  putOutage(outage: Outage): Promise<void>;
  visits(game: string): Promise<Visit[]>;
  putVisits(visits: Visit[]): Promise<void>;
  /** Forgets older pulses, outages and visits, but not a visit that goes on at a process with a later pulse. */
  forget(before: number): Promise<void>;

  /** Resolves once it is listening. */
  follow(follower: Follower): Promise<void>;
  close(): Promise<void>;
}

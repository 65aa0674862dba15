// Played and imported games as one list.
import type { Color } from "jackdaw-chess";
import { userColor } from "../game/setup";
import { deleteWorkOn } from "../storage/database";
import type { Entry } from "../storage/formats";
import { listImported, removeImported } from "../storage/imported";
import { listPlayed } from "../storage/played";
import type { PlayedGame } from "../storage/played";
import type { GameRecord } from "../storage/record";
import { announceChange, discardGame } from "../storage/saver";
import { listReviewed } from "../storage/studies";
import { userSides } from "./user";

export interface LibraryGame extends Entry {
  played: boolean;
  /** It opens on the play screen, since only chess can be analysed. */
  arcane: boolean;
  reviewed: boolean;
  /** The side that the user played, where that is known. */
  side: Color | null;
}

export interface Library {
  /** Newest first. */
  games: LibraryGame[];
  unreadable: boolean;
}

function playedEntry({ entry, record }: PlayedGame): Entry {
  // Its tags give only the day.
  const time = new Date(record.updatedAt).toISOString().slice("2000-01-01".length);
  return {
    ...entry,
    id: record.id,
    date: entry.date.length === "2000-01-01".length ? entry.date + time : entry.date,
  };
}

export async function readLibrary(): Promise<Library> {
  const [played, { entries, unreadable }, reviewed] = await Promise.all([
    listPlayed(),
    listImported(),
    listReviewed(),
  ]);
  const sideOfUser = userSides();
  const list = (entry: Entry, record: GameRecord | null) => ({
    ...entry,
    played: record !== null,
    arcane: record?.variant === "arcane",
    reviewed: reviewed.has(entry.id),
    side: record ? userColor(record.opponent) : sideOfUser(entry),
  });
  const games = [
    ...played.map((game) => list(playedEntry(game), game.record)),
    ...entries.map((entry) => list(entry, null)),
  ];
  return { games: games.sort((a, b) => (a.date === b.date ? 0 : a.date < b.date ? 1 : -1)), unreadable };
}

export async function deleteGames(games: LibraryGame[]): Promise<void> {
  const imported = new Set(games.filter(({ played }) => !played).map(({ id }) => id));
  await removeImported(imported);
  await deleteWorkOn(imported);
  for (const { id, played } of games) if (played) await discardGame(id);
  announceChange();
}

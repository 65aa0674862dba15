import * as v from "valibot";
import { database } from "../storage/database";
import { studySchema } from "../storage/formats";
import { readAllImported } from "../storage/imported";
import { listPlayed } from "../storage/played";
import { notationOf } from "../storage/record";

/** One file of these games' texts, with the user's annotations. */
export async function exportGames(ids: string[], type: string): Promise<Blob> {
  const pgns = new Map((await readAllImported()).map(({ entry, pgn }) => [entry.id, pgn]));
  const played = new Map((await listPlayed()).map(({ record }) => [record.id, record]));
  for (const [id, record] of played) pgns.set(id, notationOf(record));
  for (const study of await (await database()).getAll("studies")) {
    if (v.is(studySchema, study) && study.playedRevision === (played.get(study.id)?.revision ?? 0))
      pgns.set(study.id, study.pgn);
  }
  const texts = ids.flatMap((id) => pgns.get(id)?.trim() ?? []);
  return new Blob([texts.join("\n\n"), "\n"], { type });
}

import { readPgnBatches } from "jackdaw-chess";
import type { PgnError } from "jackdaw-chess";
import { toImported } from "../storage/entry";
import { addImported } from "../storage/imported";
import { listPlayed } from "../storage/played";

/** Faults beyond these are only counted. */
const MAX_LISTED_FAULTS = 1000;

export interface ImportReport {
  /** From 0 to 1. */
  progress: number;
  read: number;
  added: number;
  duplicates: number;
  broken: number;
  /** `kept` says whether the moves before the fault are in the library. */
  faults: (PgnError & { file: string; kept: boolean })[];
  /** The first game that is in the library now, for an import of just one. */
  first: { id: string; pgn: string } | null;
}

export const NOTHING_READ: ImportReport = {
  progress: 0,
  read: 0,
  added: 0,
  duplicates: 0,
  broken: 0,
  faults: [],
  first: null,
};

/** Adds PGN files to the library, and reports after each batch that it has stored. */
export async function importFiles(files: File[], onProgress: (report: ImportReport) => unknown) {
  const played = new Map((await listPlayed()).map(({ entry, record }) => [entry.id, record.id]));
  const report = structuredClone(NOTHING_READ);
  for (const [index, file] of files.entries()) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    for await (const { games, progress } of readPgnBatches(bytes, { openings: true })) {
      const usable = games.filter(({ error, plies }) => !error || plies > 0);
      const added = await addImported(usable.filter(({ id }) => !played.has(id)).map(toImported));
      for (const { error, plies } of games) {
        if (error && ++report.broken <= MAX_LISTED_FAULTS)
          report.faults.push({ ...error, file: file.name, kept: plies > 0 });
      }
      const [first] = usable;
      if (first) report.first ??= { id: played.get(first.id) ?? first.id, pgn: first.pgn };
      report.read += games.length;
      report.added += added;
      report.duplicates += usable.length - added;
      report.progress = (index + progress) / files.length;
      onProgress(report);
    }
  }
  return report;
}

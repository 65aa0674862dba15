import { readPgnBatches } from "jackdaw-chess";
import type { PgnError } from "jackdaw-chess";
import { toImported } from "../storage/entry";
import { openShelf } from "../storage/versions";

/** Faults beyond these are only counted. */
const MAX_LISTED_FAULTS = 1000;

export interface ImportReport {
  /** From 0 to 1. */
  progress: number;
  read: number;
  added: number;
  /** Those of the added games that the library had already, with other annotations. */
  versions: number;
  duplicates: number;
  broken: number;
  /** `kept` says whether the moves before the fault are in the library. */
  faults: (PgnError & { file: string; kept: boolean })[];
  /** The id of the first game, for an import of just one. */
  first: string | null;
}

export const NOTHING_READ: ImportReport = {
  progress: 0,
  read: 0,
  added: 0,
  versions: 0,
  duplicates: 0,
  broken: 0,
  faults: [],
  first: null,
};

/** Adds PGN files to the library, and reports after each batch that it has stored. It counts on from `before`. */
export async function importFiles(
  files: File[],
  onProgress: (report: ImportReport) => unknown,
  before = NOTHING_READ,
) {
  const shelve = await openShelf();
  const report = structuredClone(before);
  for (const [index, file] of files.entries()) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    for await (const { games, progress } of readPgnBatches(bytes, { openings: true })) {
      const usable = games.filter(({ error, plies }) => !error || plies > 0);
      for (const { id, as } of await shelve(usable.map(toImported))) {
        report.first ??= id;
        report[as === "duplicate" ? "duplicates" : "added"]++;
        if (as === "version") report.versions++;
      }
      for (const { error, plies } of games) {
        if (error && ++report.broken <= MAX_LISTED_FAULTS)
          report.faults.push({ ...error, file: file.name, kept: plies > 0 });
      }
      report.read += games.length;
      report.progress = (index + progress) / files.length;
      onProgress(report);
    }
  }
  return report;
}

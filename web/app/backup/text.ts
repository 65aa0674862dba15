import { count } from "../text";

export const backupText = {
  title: "Backup",
  note: "One file holds your games, annotations, reviews, puzzles, book and settings. Restoring adds to what is here.",
  save: "Back up",
  restore: "Restore",
  working: "Working…",
  saved: "The backup has been handed to your browser’s downloads.",
  savedInPart: (records: number) =>
    `The backup is in your downloads, but lacks ${count(records, "record")} that this version cannot read. Update the app and back up again.`,
  restored: (games: number) => `Backup restored: ${count(games, "game")} added.`,
  failed: (cause: string) => `That did not work: ${cause}`,
  notABackup: "That file is not a Jackdaw backup.",
  cutShort: "That backup is cut short or damaged: its checksum does not match. Nothing was changed.",
  newer: "That backup was made by a newer version of Jackdaw. Update the app to restore it.",
  badField: (path: string) => `That backup is damaged at “${path}”. Nothing was changed.`,
  tooLarge: (megabytes: number) => `A backup cannot hold more than ${megabytes} MB.`,
};

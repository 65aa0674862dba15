import { runJob } from "../library/run-job";
import { download } from "../platform/download";
import { reloadSettings } from "../settings/store";
import { readNotes, restoreNotes } from "../storage/notes";
import { flushSaves } from "../storage/saver";
import { backupText } from "./text";

/** Like {@link restoreFrom}, it resolves to a message for the user. */
export async function saveBackup(): Promise<string> {
  await flushSaves();
  const { file, leftOut } = await runJob((jobs) => jobs.makeBackup(readNotes()));
  download(file, `jackdaw-backup-${new Date().toISOString().slice(0, 10)}.json.gz`);
  return leftOut > 0 ? backupText.savedInPart(leftOut) : backupText.saved;
}

export async function restoreFrom(file: Blob): Promise<string> {
  const { added, notes } = await runJob((jobs) => jobs.restoreBackup(file));
  restoreNotes(notes);
  reloadSettings();
  return backupText.restored(added);
}

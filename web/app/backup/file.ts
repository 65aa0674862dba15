// A backup is gzipped JSON. Gzip's checksum shows any damage, and any tool can open it.
import * as v from "valibot";
import { InputError } from "../errors";
import { entrySchema, puzzleSchema, reviewSchema, studySchema } from "../storage/formats";
import { whyUnreadable } from "../storage/record";
import { backupText } from "./text";

export const BACKUP_FORMAT = 1;
export const BACKUP_KIND = "jackdaw-backup";
/** Of the JSON, which must fit in one string. */
const MAX_BACKUP_MB = 500;
const GZIP_MAGIC = 0x1f8b;

const backupSchema = v.object({
  kind: v.literal(BACKUP_KIND),
  format: v.literal(BACKUP_FORMAT),
  /** As they are stored, so that a record which this version cannot read is saved too. */
  played: v.array(v.looseObject({ id: v.string() })),
  imported: v.array(v.object({ entry: entrySchema, pgn: v.string() })),
  studies: v.array(studySchema),
  reviews: v.array(reviewSchema),
  puzzles: v.array(puzzleSchema),
  book: v.nullable(v.object({ name: v.string(), base64: v.string() })),
  /** Settings and the like, as `localStorage` holds them. */
  notes: v.record(v.string(), v.string()),
});

export type Backup = v.InferOutput<typeof backupSchema>;

export async function isGzip(file: Blob): Promise<boolean> {
  return file.size >= 2 && new DataView(await file.slice(0, 2).arrayBuffer()).getUint16(0) === GZIP_MAGIC;
}

export async function encodeBackup(backup: Backup): Promise<Blob> {
  const json = new Blob([JSON.stringify(backup)]);
  if (json.size > MAX_BACKUP_MB * 2 ** 20) throw new InputError(backupText.tooLarge(MAX_BACKUP_MB));
  return new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

async function unzip(file: Blob): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_BACKUP_MB * 2 ** 20) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    return await new Response(
      file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit),
    ).text();
  } catch {
    throw new InputError(
      size > MAX_BACKUP_MB * 2 ** 20 ? backupText.tooLarge(MAX_BACKUP_MB) : backupText.cutShort,
    );
  }
}

/** Checks the whole file. Throws an {@link InputError} with the cause if any of it is unusable. */
export async function decodeBackup(file: Blob): Promise<Backup> {
  if (!(await isGzip(file))) throw new InputError(backupText.notABackup);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await unzip(file));
  const value = json.output;
  if (!v.is(v.object({ kind: v.literal(BACKUP_KIND) }), value)) throw new InputError(backupText.notABackup);
  if (whyUnreadable(value, BACKUP_FORMAT) === "newer") throw new InputError(backupText.newer);
  const result = v.safeParse(backupSchema, value, { abortEarly: true });
  if (!result.success) throw new InputError(backupText.badField(v.getDotPath(result.issues[0]) ?? ""));
  return result.output;
}

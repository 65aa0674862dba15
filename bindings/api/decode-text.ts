/** By a file's first two bytes. Windows writes these marks, in Notepad and PowerShell among others. */
const MARKED_ENCODINGS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** The text of a chess file: in UTF-8, in marked UTF-16, or in the Latin-1 of the PGN standard. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = MARKED_ENCODINGS[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}

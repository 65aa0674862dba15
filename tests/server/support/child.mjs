import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const children = new Set();
const folders = new Set();

process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) removeFolder(folder);
});

/** A program that does not outlive this one. `end` resolves to its exit status. */
export function startChild(program, args, options) {
  const child = spawn(program, args, options);
  children.add(child);
  const closed = once(child, "close").finally(() => children.delete(child));
  const end = async (signal) => {
    child.kill(signal);
    return (await closed)[0];
  };
  return { child, closed, end };
}

export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "jackdaw-"));
  folders.add(folder);
  return folder;
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  folders.delete(folder);
}

// Text and files that reach the app from outside a form: dropped, pasted, or opened by the system.
import { create } from "zustand";
import { navigate } from "../router";

export type Incoming = string | File[];

interface LaunchQueue {
  setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void;
}

/** It waits here until the import screen has loaded. */
export const useIncoming = create<{ waiting: Incoming | null }>(() => ({ waiting: null }));

export function offerImport(waiting: Incoming): void {
  useIncoming.setState({ waiting });
  navigate("import");
}

export function listenForFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    offerImport(files);
  });
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
    if (files.length > 0) void Promise.all(files.map((handle) => handle.getFile())).then(offerImport);
  });
}

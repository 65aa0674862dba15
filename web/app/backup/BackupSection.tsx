import { Download, Upload } from "lucide-react";
import { useState } from "react";
import { explain } from "../errors";
import { FileButton } from "../ui/FileButton";
import { Section } from "../ui/Page";
import { restoreFrom, saveBackup } from "./actions";
import { backupText } from "./text";

export function BackupSection() {
  const [state, setState] = useState<"working" | { message?: string; error?: string }>({});
  const working = state === "working";
  const run = (work: Promise<string>) => {
    setState("working");
    work.then(
      (message) => setState({ message }),
      (error: unknown) => setState({ error: explain(error, backupText.failed) }),
    );
  };

  return (
    <Section title={backupText.title}>
      <div className="stack">
        <small>{backupText.note}</small>
        <div className="button-row">
          <button className="button" disabled={working} onClick={() => run(saveBackup())}>
            <Download size={20} />
            {backupText.save}
          </button>
          <FileButton disabled={working} onPick={([file]) => run(restoreFrom(file))}>
            <Upload size={20} />
            {backupText.restore}
          </FileButton>
        </div>
        <p role="status">{working ? backupText.working : state.message}</p>
        {!working && state.error && (
          <p className="error-text" role="alert">
            {state.error}
          </p>
        )}
      </div>
    </Section>
  );
}

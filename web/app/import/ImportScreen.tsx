import { FileUp } from "lucide-react";
import { useEffect, useState } from "react";
import { redirect, useRoute } from "../router";
import { VERBATIM } from "../ui/fields";
import { FileButton } from "../ui/FileButton";
import { Page, Section } from "../ui/Page";
import { AccountForm } from "./AccountForm";
import "./import.css";
import { ImportStatus } from "./ImportStatus";
import { useIncoming } from "./incoming";
import { takeShared } from "./shared";
import { clearImport, importIncoming, isBusy, useImport } from "./store";
import { importText } from "./text";

/** Longer text that came from elsewhere is not put into the field, which would take long to draw it. */
const MAX_SHOWN_LENGTH = 100_000;

/** Imports what was dropped, pasted or shared, and passes on text so that it can be corrected. */
function useTakeIncoming(showText: (text: string) => void): void {
  useEffect(() => {
    const take = () => {
      const { waiting } = useIncoming.getState();
      if (waiting === null) return;
      useIncoming.setState({ waiting: null });
      if (typeof waiting === "string" && waiting.length <= MAX_SHOWN_LENGTH) showText(waiting);
      importIncoming(waiting);
    };
    clearImport();
    take();
    if (useRoute.getState().query === "shared") {
      redirect("import");
      void takeShared().then((waiting) => useIncoming.setState({ waiting }));
    }
    return useIncoming.subscribe(take);
  }, [showText]);
}

export function ImportScreen() {
  const [source, setSource] = useState("");
  const busy = useImport(isBusy);
  useTakeIncoming(setSource);

  return (
    <Page title={importText.title}>
      <ImportStatus />
      <Section title={importText.pasteTitle}>
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            importIncoming(source);
          }}
        >
          <label className="field">
            <strong>{importText.pasteLabel}</strong>
            <textarea
              {...VERBATIM}
              required
              rows={4}
              value={source}
              onChange={({ target }) => setSource(target.value)}
            />
          </label>
          <div className="button-row">
            <FileButton multiple disabled={busy} onPick={importIncoming}>
              <FileUp size={20} />
              {importText.chooseFile}
            </FileButton>
            <button className="button primary" disabled={busy}>
              {importText.open}
            </button>
          </div>
          <small className="with-mouse">{importText.dropNote}</small>
        </form>
      </Section>
      <Section title={importText.onlineTitle}>
        <AccountForm />
      </Section>
    </Page>
  );
}

import { useEffect, useRef } from "react";
import { analysisRoute } from "../analysis/route";
import { text } from "../text";
import type { ImportReport } from "./import-files";
import { cancelImport, isBusy, useImport } from "./store";
import { importText } from "./text";

function Faults({ faults, broken }: ImportReport) {
  return (
    <ul className="import-faults" aria-label={importText.faults} tabIndex={0}>
      {faults.map(({ file, game, line, column, text: found, message, kept }, index) => (
        <li key={index}>
          <strong>{importText.faultPlace(file, game, line, column)}</strong> <code>{found}</code>
          <p>{message}</p>
          <small>{kept ? importText.faultKept : importText.faultDropped}</small>
        </li>
      ))}
      {broken > faults.length && <li>{importText.moreFaults(broken - faults.length)}</li>}
    </ul>
  );
}

export function ImportStatus() {
  const state = useImport();
  const { phase, fetched, report, error } = state;
  const { read, broken, first } = report;
  const busy = isBusy(state);
  const cardRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    cardRef.current?.scrollIntoView({ block: "nearest" });
  }, [phase]);
  if (phase === "idle") return null;

  return (
    <div className="card import-status" ref={cardRef}>
      <div className="stack">
        <p role="status" aria-busy={busy}>
          <strong>{phase === "fetching" ? importText.fetching(fetched) : importText[phase]}</strong>
          {read > 0 && <small>{importText.tally(report)}</small>}
        </p>
        {error && (
          <p className="error-text" role="alert">
            {error}
          </p>
        )}
        {busy && <progress aria-label={importText.title} value={report.progress || undefined} />}
        {busy && (
          <button className="button" onClick={cancelImport}>
            {text.common.cancel}
          </button>
        )}
        {!busy && first && (
          <a className="button primary" href={`#/${read === 1 ? analysisRoute({ id: first }) : "library"}`}>
            {read === 1 ? importText.toGame : importText.toLibrary}
          </a>
        )}
      </div>
      {!busy && broken > 0 && <Faults {...report} />}
    </div>
  );
}

import { useState } from "react";
import { useSettings } from "../settings/store";
import { Choices, VERBATIM } from "../ui/fields";
import type { Service } from "./services/http";
import { importAccount, isBusy, useImport } from "./store";
import { importText } from "./text";

const SERVICES = (["lichess", "chesscom"] as const).map((value) => ({
  value,
  label: importText.services[value],
}));
const AMOUNTS = [20, 100, 500, 2000].map((value) => ({ value, label: value }));

export function AccountForm() {
  const { lichess, chesscom } = useSettings();
  const busy = useImport(isBusy);
  const [service, setService] = useState<Service>(chesscom && !lichess ? "chesscom" : "lichess");
  const [names, setNames] = useState({ lichess, chesscom });
  const [max, setMax] = useState(20);

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        importAccount(service, names[service].trim().replace(/^@/, ""), max);
      }}
    >
      <Choices legend={importText.service} options={SERVICES} value={service} onChange={setService} />
      <label className="field">
        <strong>{importText.username}</strong>
        <input
          {...VERBATIM}
          required
          value={names[service]}
          onChange={({ target }) => setNames({ ...names, [service]: target.value })}
        />
      </label>
      <Choices legend={importText.howMany} options={AMOUNTS} value={max} onChange={setMax} />
      <button className="button primary" disabled={busy}>
        {importText.fetch}
      </button>
      <small>{importText.fetchNote}</small>
    </form>
  );
}

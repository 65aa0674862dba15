import { useMemo } from "react";
import { changeSettings, useSettings } from "../settings/store";
import { announceChange } from "../storage/saver";
import type { LibraryGame } from "./games";
import { libraryText } from "./text";
import { likelyUser } from "./user";

/** Asks once about a player whose games fill the library. */
export function AreYou({ games }: { games: LibraryGame[] }) {
  const { names, strangers } = useSettings();
  const name = useMemo(() => likelyUser(games, strangers), [games, strangers]);
  if (!name) return null;
  const claim = () => {
    changeSettings({ names: names.trim() ? `${names}; ${name}` : name });
    announceChange();
  };
  return (
    <div className="card row library-question" role="group" aria-label={libraryText.areYou(name)}>
      <p className="grow">
        <strong>{libraryText.areYou(name)}</strong>
        <small>{libraryText.areYouNote}</small>
      </p>
      <div className="button-row">
        <button className="button" onClick={() => changeSettings({ strangers: [...strangers, name] })}>
          {libraryText.no}
        </button>
        <button className="button primary" onClick={claim}>
          {libraryText.yes}
        </button>
      </div>
    </div>
  );
}

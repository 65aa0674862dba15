import { Download, FileUp, Trash2 } from "lucide-react";
import { useMemo, useState } from "react";
import { create } from "zustand";
import { BackupSection } from "../backup/BackupSection";
import { explain } from "../errors";
import { offerImport } from "../import/incoming";
import { download } from "../platform/download";
import { usePaste } from "../platform/use-keys";
import { useStored } from "../storage/use-stored";
import { text } from "../text";
import { Confirm } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { Page } from "../ui/Page";
import { showToast } from "../ui/toast";
import { Filters } from "./Filters";
import { deleteGames, readLibrary } from "./games";
import type { LibraryGame } from "./games";
import "./library.css";
import { LibraryRow } from "./LibraryRow";
import { runJob } from "./run-job";
import { ANY_GAME, searchGames } from "./search";
import { libraryText } from "./text";

const PAGE_SIZE = 20;

/** The search outlives the screen, so that it is still there after a look at a game. */
const useSearch = create(() => ({ query: ANY_GAME, shown: PAGE_SIZE }));

/** Arcane games get a file of their own, which no PGN reader would take. */
const EXPORTS = [
  { arcane: false, name: "jackdaw-games.pgn", type: "application/x-chess-pgn" },
  { arcane: true, name: "jackdaw-arcane.txt", type: "text/plain" },
];

function exportGames(games: LibraryGame[]): void {
  for (const { arcane, name, type } of EXPORTS) {
    const ids = games.filter((game) => game.arcane === arcane).map(({ id }) => id);
    if (ids.length === 0) continue;
    runJob((jobs) => jobs.exportGames(ids, type)).then(
      (file) => download(file, name),
      (error: unknown) => showToast(explain(error, libraryText.exportFailed), "error"),
    );
  }
}

function Games({ games }: { games: LibraryGame[] }) {
  const { query, shown } = useSearch();
  const found = useMemo(() => searchGames(games, query), [games, query]);
  const [doomed, setDoomed] = useState<LibraryGame[] | null>(null);
  const remove = () => void deleteGames(doomed ?? []).catch(() => showToast(text.errors.notDeleted, "error"));
  const none = found.length === 0;

  return (
    <div className="library-games">
      <Filters query={query} onChange={(next) => useSearch.setState({ query: next, shown: PAGE_SIZE })} />
      <div className="library-count">
        <p className="grow" role="status">
          {libraryText.found(found.length, games.length)}
        </p>
        <IconButton
          icon={Download}
          label={libraryText.export}
          disabled={none}
          onClick={() => exportGames(found)}
        />
        <IconButton
          icon={Trash2}
          label={libraryText.deleteAll}
          disabled={none}
          onClick={() => setDoomed(found)}
        />
      </div>
      <ul className="card">
        {found.slice(0, shown).map((game) => (
          <LibraryRow key={game.id} game={game} onDelete={setDoomed} />
        ))}
      </ul>
      {found.length > shown && (
        <button className="button" onClick={() => useSearch.setState({ shown: shown + 2 * PAGE_SIZE })}>
          {text.home.showMore}
        </button>
      )}
      {doomed && (
        <Confirm
          title={libraryText.deleteTitle(doomed.length)}
          body={libraryText.deleteBody}
          choices={[{ label: text.home.deleteConfirm, tone: "danger", act: remove }]}
          onClose={() => setDoomed(null)}
        />
      )}
    </div>
  );
}

export function LibraryScreen() {
  const { value: library, failed } = useStored(readLibrary);
  usePaste(offerImport);
  const importLink = (
    <a className="button primary" href="#/import">
      <FileUp size={20} />
      {libraryText.import}
    </a>
  );

  return (
    <Page title={libraryText.title} action={importLink}>
      {(failed || library?.unreadable) && (
        <p className="error-text" role="alert">
          {failed ? text.errors.storage : libraryText.unreadable}
        </p>
      )}
      {!library && !failed && <small>{libraryText.loading}</small>}
      {library &&
        (library.games.length > 0 ? (
          <Games games={library.games} />
        ) : (
          <p className="card row">{libraryText.empty}</p>
        ))}
      {(library || failed) && <BackupSection />}
    </Page>
  );
}

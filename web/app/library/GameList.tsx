import { Download, Trash2 } from "lucide-react";
import { useMemo, useState } from "react";
import { create } from "zustand";
import { explain } from "../errors";
import { download } from "../platform/download";
import { text } from "../text";
import { Confirm } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { showToast } from "../ui/toast";
import { AreYou } from "./AreYou";
import { Filters } from "./Filters";
import { deleteGames } from "./games";
import type { LibraryGame } from "./games";
import { LibraryRow } from "./LibraryRow";
import { isReviewable } from "./review-all";
import { ReviewRun } from "./ReviewRun";
import { runJob } from "./run-job";
import { ANY_GAME, searchGames } from "./search";
import { libraryText } from "./text";
import { useReviewAll } from "./use-review-all";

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

export function GameList({ games }: { games: LibraryGame[] }) {
  const { query, shown } = useSearch();
  const found = useMemo(() => searchGames(games, query), [games, query]);
  const [doomed, setDoomed] = useState<LibraryGame[] | null>(null);
  const remove = () => void deleteGames(doomed ?? []).catch(() => showToast(text.errors.notDeleted, "error"));
  const none = found.length === 0;
  const reviewable = useMemo(() => found.filter(isReviewable), [found]);
  const run = useReviewAll();

  return (
    <div className="library-games">
      <AreYou games={games} />
      <Filters query={query} onChange={(next) => useSearch.setState({ query: next, shown: PAGE_SIZE })} />
      <div className="library-count">
        <p className="grow" role="status">
          {libraryText.found(found.length, games.length)}
        </p>
        {reviewable.length > 0 && !run.running && (
          <button className="text-button tappable" onClick={() => run.start(reviewable)}>
            {libraryText.reviewAll}
          </button>
        )}
        <IconButton
          icon={Download}
          label={libraryText.export}
          disabled={none}
          onClick={() => exportGames(found)}
        />
        <IconButton
          icon={Trash2}
          label={libraryText.deleteAll}
          disabled={none || run.running}
          onClick={() => setDoomed(found)}
        />
      </div>
      <ReviewRun {...run} />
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

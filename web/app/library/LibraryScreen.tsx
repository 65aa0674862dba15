import { FileUp } from "lucide-react";
import { BackupSection } from "../backup/BackupSection";
import { offerImport } from "../import/incoming";
import { usePaste } from "../platform/use-keys";
import { useStored } from "../storage/use-stored";
import { text } from "../text";
import { Page } from "../ui/Page";
import { GameList } from "./GameList";
import { readLibrary } from "./games";
import "./library.css";
import { libraryText } from "./text";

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
          <GameList games={library.games} />
        ) : (
          <p className="card row">{libraryText.empty}</p>
        ))}
      {(library || failed) && <BackupSection />}
    </Page>
  );
}

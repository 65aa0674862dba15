import { packGame } from "jackdaw-chess";
import { CodeXml, Download, Image } from "lucide-react";
import { useCallback, useState } from "react";
import { messageOf } from "../errors";
import { withChess } from "../game/with-chess";
import { download } from "../platform/download";
import { completeReview } from "../review/store";
import { useStored } from "../storage/use-stored";
import { text } from "../text";
import { CopyField } from "../transfer/CopyFields";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { analysis } from "./open";
import { drawPicture } from "./picture";
import { analysisRoute } from "./route";
import { useAnalysis } from "./store";
import { analysisText } from "./text";

const words = analysisText.export;

/** The review is written into a copy, so that the user's game keeps only the user's notes. */
async function exportGame(withReview: boolean): Promise<{ pgn: string; packed: string }> {
  const own = analysis()?.chess.getPGN() ?? "";
  const review = withReview && completeReview();
  const pgn = await withChess((copy) => {
    if (!review || !copy.loadPGN(own)) return own;
    copy.annotate(review);
    return copy.getPGN();
  });
  return { pgn, packed: await packGame(pgn) };
}

export function ExportDialog({ fen, onClose }: { fen: string; onClose: () => void }) {
  const { tags, orientation, mainLine } = useAnalysis();
  const [reviewed] = useState(() => completeReview() !== null);
  const [withReview, setWithReview] = useState(reviewed);
  const [error, setError] = useState<string | null>(null);
  const { value: game, failed } = useStored(useCallback(() => exportGame(withReview), [withReview]));
  const name = text.game.players(tags.White, tags.Black) || text.app.name;
  const route = game && analysisRoute({ game: game.packed, side: orientation });
  const embedded = new URLSearchParams(game && mainLine.length > 1 ? { game: game.packed } : { fen });
  const savePicture = () =>
    void drawPicture().then(
      (picture) => download(picture, `${name}.png`),
      (cause: unknown) => setError(messageOf(cause)),
    );

  return (
    <Dialog title={analysisText.menu.export} onClose={onClose} className="export">
      <div className="dialog-body">
        {reviewed && (
          <Switch
            label={words.withReview}
            remark={words.withReviewNote}
            checked={withReview}
            onChange={setWithReview}
          />
        )}
        <CopyField format={text.transfer.fen} value={fen} rows={2} />
        <CopyField format={text.transfer.pgn} value={game?.pgn ?? ""} rows={4} />
        <div>
          <CopyField
            format={words.link}
            action={words.copyLink}
            value={route ? new URL(`#/${route}`, location.href).href : ""}
            rows={1}
          />
          <small>{words.linkNote}</small>
        </div>
        {(failed || error) && (
          <p className="error-text" role="alert">
            {words.failed(error ?? text.errors.rules)}
          </p>
        )}
      </div>
      <footer>
        <button
          className="button"
          disabled={!game}
          onClick={() =>
            download(new Blob([game?.pgn ?? "", "\n"], { type: "application/x-chess-pgn" }), `${name}.pgn`)
          }
        >
          <Download size={18} />
          {words.file}
        </button>
        <button className="button" onClick={savePicture}>
          <Image size={18} />
          {words.picture}
        </button>
        <a className="button" href={`#/embed?${embedded.toString()}`}>
          <CodeXml size={18} />
          {words.embed}
        </a>
      </footer>
    </Dialog>
  );
}

import { FileUp, Info, LibraryBig, Plus, Share2, SquarePen, Swords } from "lucide-react";
import type { LucideIcon } from "lucide-react";
import { messageOf } from "../errors";
import { completeReview } from "../review/store";
import { navigate, redirect } from "../router";
import { describeGame } from "../storage/entry";
import { announceChange } from "../storage/saver";
import { SCRATCH, writeReview } from "../storage/studies";
import { openShelf } from "../storage/versions";
import { Dialog } from "../ui/Dialog";
import { showToast } from "../ui/toast";
import type { AnalysisDialog } from "./AnalysisDialogs";
import { analysis } from "./open";
import { analysisRoute } from "./route";
import { useAnalysis } from "./store";
import type { View } from "./store";
import { analysisText } from "./text";

const words = analysisText.menu;

async function saveToLibrary(): Promise<void> {
  const session = analysis();
  if (!session) return;
  const review = completeReview();
  const game = await describeGame(session.chess.getPGN());
  const shelve = await openShelf();
  const [{ id } = game.entry] = await shelve([game]);
  if (review) await writeReview(id, review);
  announceChange();
  if (analysis() !== session) return;
  await session.save(0);
  const { orientation: side, tree, cursor } = useAnalysis.getState();
  redirect(analysisRoute({ id, side, ply: tree[cursor]?.ply ?? 0 }));
  showToast(words.saved);
}

export function Menu({ view, open }: { view: View; open: (dialog: AnalysisDialog | null) => void }) {
  const { gameId, orientation } = useAnalysis();
  const item = (Icon: LucideIcon, label: string, act: () => void) => (
    <button
      className="row tappable"
      onClick={() => {
        open(null);
        act();
      }}
    >
      <Icon />
      {label}
    </button>
  );
  const save = () =>
    void saveToLibrary().catch((error: unknown) =>
      showToast(analysisText.notSaved(messageOf(error)), "error"),
    );
  const editorLink = new URLSearchParams({ fen: view.fen, side: orientation }).toString();

  return (
    <Dialog title={words.title} onClose={() => open(null)} className="menu">
      <div className="dialog-body">
        {item(Share2, words.export, () => open("export"))}
        {gameId === SCRATCH && item(LibraryBig, words.save, save)}
        {view.status === "ongoing" && item(Swords, words.play, () => open("play"))}
        {item(SquarePen, words.edit, () => navigate(`editor?${editorLink}`))}
        {item(FileUp, words.import, () => navigate("import"))}
        {item(Plus, words.clear, () => navigate("analysis?new"))}
        {item(Info, words.details, () => open("details"))}
      </div>
    </Dialog>
  );
}

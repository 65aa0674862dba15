import { NewGameDialog } from "../new-game/NewGameDialog";
import { Dialog } from "../ui/Dialog";
import { EngineDialog } from "./EngineDialog";
import { ExportDialog } from "./ExportDialog";
import { Menu } from "./Menu";
import { useAnalysis } from "./store";
import type { View } from "./store";
import { analysisText } from "./text";

export type AnalysisDialog = "menu" | "engine" | "export" | "play" | "details";

function Details({ onClose }: { onClose: () => void }) {
  const tags = useAnalysis((state) => state.tags);
  return (
    <Dialog title={analysisText.menu.details} onClose={onClose}>
      <dl className="dialog-body game-details" tabIndex={0}>
        {Object.entries(tags).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

interface AnalysisDialogsProps {
  dialog: AnalysisDialog;
  view: View;
  open: (dialog: AnalysisDialog | null) => void;
}

export function AnalysisDialogs({ dialog, view, open }: AnalysisDialogsProps) {
  const onClose = () => open(null);
  switch (dialog) {
    case "menu":
      return <Menu view={view} open={open} />;
    case "engine":
      return <EngineDialog onClose={onClose} />;
    case "export":
      return <ExportDialog fen={view.fen} onClose={onClose} />;
    case "play":
      return <NewGameDialog opponent="computer" from={view} onClose={onClose} />;
    case "details":
      return <Details onClose={onClose} />;
  }
}

import type { Color } from "jackdaw-chess";
import { chessSession, session } from "../game/open";
import { userColor } from "../game/setup";
import { useGame } from "../game/store";
import { NewGameDialog } from "../new-game/NewGameDialog";
import { text } from "../text";
import { TransferDialog } from "../transfer/TransferDialog";
import { Confirm } from "../ui/Dialog";

export type PlayDialog = { kind: "new" | "resign" | "draw" | "offer" } | { kind: "transfer"; pasted: string };
export type OpenDialog = (dialog: PlayDialog) => void;

interface PlayDialogsProps {
  dialog: PlayDialog;
  /** The text of the position on the board. */
  position: string;
  onClose: () => void;
}

export function PlayDialogs({ dialog, position, onClose }: PlayDialogsProps) {
  const record = useGame((game) => game.record);
  const arcane = useGame((game) => game.arcane);
  if (dialog.kind === "new") {
    const opponent = record?.opponent.kind === "human" ? "human" : "computer";
    return <NewGameDialog opponent={opponent} arcane={arcane} onClose={onClose} />;
  }
  if (!record) return null;

  switch (dialog.kind) {
    case "transfer":
      return <TransferDialog record={record} fen={position} pasted={dialog.pasted} onClose={onClose} />;
    case "draw":
      return (
        <Confirm
          title={text.play.drawTitle}
          body={text.play.drawBody}
          choices={[{ label: text.play.drawAccept, tone: "primary", act: () => session()?.agreeDraw() }]}
          onClose={onClose}
        />
      );
    case "offer":
      return (
        <Confirm
          title={text.play.offerTitle}
          body={text.play.offerBody}
          choices={[{ label: text.play.offerDraw, tone: "primary", act: () => chessSession()?.offerDraw() }]}
          onClose={onClose}
        />
      );
    case "resign": {
      const user = userColor(record.opponent);
      const sides: Color[] = user ? [user] : ["white", "black"];
      return (
        <Confirm
          title={text.play.resignTitle}
          choices={sides.map((side) => ({
            label: user ? text.play.resign : text.play.resigns(side),
            tone: "danger",
            act: () => session()?.resign(side),
          }))}
          onClose={onClose}
        />
      );
    }
  }
}

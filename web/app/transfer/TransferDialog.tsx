import { useState } from "react";
import { pastedStart } from "../game/setup";
import { useStart } from "../game/use-start";
import type { GameRecord } from "../storage/record";
import { text } from "../text";
import { Dialog } from "../ui/Dialog";
import { VERBATIM } from "../ui/fields";
import { CopyFields } from "./CopyFields";

interface TransferDialogProps {
  record: GameRecord;
  /** The position on the board, which may be an earlier one. */
  fen: string;
  pasted: string;
  onClose: () => void;
}

/** What is pasted becomes a new game, with the present opponent and time control. */
export function TransferDialog({ record, fen, pasted, onClose }: TransferDialogProps) {
  const [source, setSource] = useState(pasted);
  const { start, error } = useStart(onClose);
  const { clock } = record;
  const opponent = record.opponent.kind === "online" ? ({ kind: "human" } as const) : record.opponent;

  return (
    <Dialog title={text.transfer.title} onClose={onClose} className="transfer">
      <div className="dialog-body">
        <CopyFields fen={fen} record={record} />
        <form
          className="paste-form"
          onSubmit={(event) => {
            event.preventDefault();
            start({ opponent, control: clock && clock.control, start: pastedStart(source) });
          }}
        >
          <label className="field">
            <strong>{text.transfer[record.variant === "arcane" ? "arcanePaste" : "paste"]}</strong>
            <textarea
              {...VERBATIM}
              required
              rows={2}
              value={source}
              onChange={({ target }) => setSource(target.value)}
            />
          </label>
          {error ? (
            <p className="error-text" role="alert">
              {error}
            </p>
          ) : (
            <small>{text.transfer.pasteNote}</small>
          )}
          <button className="button primary">{text.transfer.load}</button>
        </form>
      </div>
    </Dialog>
  );
}

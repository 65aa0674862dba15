import type { Color } from "jackdaw-chess";
import { useState } from "react";
import { useStart } from "../game/use-start";
import { text } from "../text";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/fields";
import { DealField, TutorialLink } from "./ArcaneFields";
import { ClockFields } from "./ClockFields";
import { ColorField } from "./ColorField";
import { ComputerFields } from "./ComputerFields";
import { lastForm, rememberForm, setupOf } from "./form";
import type { NewGameForm } from "./form";
import "./new-game.css";
import { PositionFields } from "./PositionFields";

interface NewGameDialogProps {
  opponent: NewGameForm["opponent"];
  /** What to offer in place of the last choices: a level, or a position to play on from. */
  level?: number | undefined;
  from?: { fen: string; turn: Color };
  arcane?: boolean | undefined;
  onClose: () => void;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function NewGameDialog({ opponent, level, from, arcane = false, onClose }: NewGameDialogProps) {
  const [form, setForm] = useState<NewGameForm>(() => ({
    ...lastForm(),
    opponent,
    ...(level && { level }),
    ...(from && { position: "fen", fen: from.fen, color: from.turn }),
  }));
  const [deal, setDeal] = useState<number>();
  const change = (next: Partial<NewGameForm>) => setForm({ ...form, ...next });
  const { start, error } = useStart(() => {
    if (!from) rememberForm(form);
    onClose();
  });

  return (
    <Dialog
      title={arcane ? text.newGame.arcaneTitle : text.newGame.title}
      onClose={onClose}
      className="new-game"
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          start({ ...setupOf(form), ...(arcane && { start: { kind: "arcane", deal } }) });
        }}
      >
        <div className="dialog-body">
          <div>
            {arcane && <TutorialLink />}
            <Choices<NewGameForm["opponent"]>
              legend={text.newGame.opponent}
              options={[
                { value: "computer", label: text.newGame.computer },
                { value: "human", label: text.game.twoPlayers },
              ]}
              value={form.opponent}
              onChange={(opponent) => change({ opponent })}
            />
            {form.opponent === "computer" && <ComputerFields form={form} change={change} rated={!arcane} />}
          </div>
          <div>
            {form.opponent === "computer" && <ColorField form={form} change={change} />}
            <ClockFields form={form} change={change} />
            {arcane ? (
              <DealField deal={deal} onChange={setDeal} />
            ) : (
              <PositionFields form={form} change={change} />
            )}
            {error && (
              <p className="error-text" role="alert" ref={reveal}>
                {error}
              </p>
            )}
          </div>
        </div>
        <footer>
          <button className="button primary">{text.newGame.start}</button>
        </footer>
      </form>
    </Dialog>
  );
}

import { CHESS960_POSITIONS } from "../game/setup";
import { text } from "../text";
import { Choices, NumberField, VERBATIM } from "../ui/fields";
import type { FieldsProps, NewGameForm } from "./form";

export function PositionFields({ form, change }: FieldsProps) {
  return (
    <div className="field-group">
      <Choices<NewGameForm["position"]>
        legend={text.newGame.position}
        options={[
          { value: "standard", label: text.newGame.standard },
          { value: "chess960", label: text.game.chess960 },
          { value: "fen", label: text.newGame.fromFen },
        ]}
        value={form.position}
        onChange={(position) => change({ position })}
      />
      {form.position === "chess960" && (
        <NumberField
          label={text.newGame.chess960Number}
          placeholder={text.newGame.random}
          min={0}
          max={CHESS960_POSITIONS - 1}
          value={form.chess960Number}
          onChange={(chess960Number) => change({ chess960Number })}
        />
      )}
      {form.position === "fen" && (
        <label className="field">
          <small>{text.newGame.fen}</small>
          <input
            {...VERBATIM}
            required
            value={form.fen}
            onChange={({ target }) => change({ fen: target.value })}
          />
        </label>
      )}
    </div>
  );
}

import { Choices, Switch, VERBATIM } from "../ui/fields";
import { isSteppable } from "./snippets";
import type { EmbedChoices } from "./snippets";
import { text } from "./text";

const LEVELS = Array.from({ length: 12 }, (_, index) => ({ value: index + 1, label: index + 1 }));

function optionsOf<Value extends string>(labels: Record<Value, string>) {
  return (Object.entries(labels) as [Value, string][]).map(([value, label]) => ({ value, label }));
}

interface EmbedOptionsProps {
  choices: EmbedChoices;
  format: "fen" | "pgn";
  onChange: (change: Partial<EmbedChoices>) => void;
}

export function EmbedOptions({ choices, format, onChange }: EmbedOptionsProps) {
  const { mode, side } = choices;
  const shapeField = (name: "arrows" | "marks") => (
    <label className="field">
      <small>{text[name]}</small>
      <input
        {...VERBATIM}
        placeholder={text[`${name}Hint`]}
        value={choices[name]}
        onChange={({ target }) => onChange({ [name]: target.value })}
      />
    </label>
  );

  return (
    <div className="embed-fields">
      <Choices
        legend={text.mode}
        remark={text.modeRemarks[mode]}
        options={optionsOf(text.modes)}
        value={mode}
        onChange={(mode) => onChange({ mode })}
      />
      <label className="field">
        <span className="field-heading">{text.source}</span>
        <textarea
          {...VERBATIM}
          rows={4}
          placeholder={text.sourceHint}
          value={choices.source}
          onChange={({ target }) => onChange({ source: target.value })}
        />
      </label>
      <Choices
        legend={text.side[mode]}
        options={optionsOf(text.sides).filter(({ value }) => value !== "auto" || mode === "puzzle")}
        value={side === "auto" && mode !== "puzzle" ? "white" : side}
        onChange={(side) => onChange({ side })}
      />
      {mode === "play" && (
        <Choices
          legend={text.level}
          columns={LEVELS.length / 2}
          options={LEVELS}
          value={choices.level}
          onChange={(level) => onChange({ level })}
        />
      )}
      {isSteppable(choices, format) && (
        <Choices
          legend={text.opensAt}
          options={optionsOf(text.plies)}
          value={choices.opensAt}
          onChange={(opensAt) => onChange({ opensAt })}
        />
      )}
      <Choices
        legend={text.theme}
        options={optionsOf(text.themes)}
        value={choices.theme}
        onChange={(theme) => onChange({ theme })}
      />
      <div className="embed-pair">
        {shapeField("arrows")}
        {shapeField("marks")}
      </div>
      <Switch
        label={text.coordinates}
        checked={choices.coordinates}
        onChange={(coordinates) => onChange({ coordinates })}
      />
    </div>
  );
}

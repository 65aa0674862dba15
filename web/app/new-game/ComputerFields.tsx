import { getLevelRatings } from "jackdaw-chess";
import { changeSettings, useSettings } from "../settings/store";
import { MAX_DEPTH, MAX_LEVEL } from "../storage/record";
import { text } from "../text";
import { Choices, NumberField, Switch } from "../ui/fields";
import { useLoaded } from "../ui/use-loaded";
import type { FieldsProps, NewGameForm } from "./form";
import { useSuggestion } from "./use-suggestion";

/** The ratings, the suggested level and the coach hold for ordinary chess alone, which `rated` stands for. */
export function ComputerFields({ form, change, rated }: FieldsProps & { rated: boolean }) {
  const suggestion = useSuggestion();
  const coach = useSettings((settings) => settings.coach);
  // If the rules fail to load, starting the game says so.
  const ratings = useLoaded(rated ? getLevelRatings : null).value ?? [];
  const levels = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1).map((level) => ({
    value: level,
    label: (
      <span className="level-key">
        {level}
        {rated && <small aria-hidden>{ratings[level - 1]}</small>}
      </span>
    ),
  }));
  const rating = form.level === "depth" ? undefined : ratings[form.level - 1];
  const band = text.game.levelBand(form.level === "depth" ? MAX_LEVEL : form.level);
  return (
    <>
      <div className="field-group">
        <Choices<NewGameForm["level"]>
          legend={text.newGame.strength}
          remark={rated && suggestion ? text.newGame.suggested(band, suggestion.level) : band}
          columns={7}
          options={[...levels, { value: "depth", label: text.newGame.customDepth, span: 2 }]}
          value={form.level}
          onChange={(level) => change({ level })}
        />
        {rated && form.level !== "depth" && (
          <small className="rating-note" aria-live="polite">
            {text.newGame.rating(rating)}
          </small>
        )}
        {form.level === "depth" && (
          <NumberField
            label={text.newGame.depthField}
            min={1}
            max={MAX_DEPTH}
            value={form.depth}
            onChange={(depth = form.depth) => change({ depth })}
          />
        )}
      </div>
      {rated && (
        <Switch
          label={text.settings.coach}
          remark={text.newGame.coachNote}
          checked={coach}
          onChange={(coach) => changeSettings({ coach })}
        />
      )}
    </>
  );
}

import { MAX_DEPTH, MAX_LEVEL } from "../storage/record";
import { text } from "../text";
import { Choices, NumberField } from "../ui/fields";
import { ColorField } from "./ColorField";
import type { FieldsProps, NewGameForm } from "./form";
import { useSuggestion } from "./use-suggestion";

const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => ({ value: index + 1, label: index + 1 }));

export function ComputerFields({ form, change }: FieldsProps) {
  const suggestion = useSuggestion();
  const band = text.game.levelBand(form.level === "depth" ? MAX_LEVEL : form.level);
  return (
    <>
      <div className="field-group">
        <Choices<NewGameForm["level"]>
          legend={text.newGame.strength}
          remark={suggestion ? text.newGame.suggested(band, suggestion.level) : band}
          columns={7}
          options={[...LEVELS, { value: "depth", label: text.newGame.customDepth, span: 2 }]}
          value={form.level}
          onChange={(level) => change({ level })}
        />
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
      <ColorField form={form} change={change} />
    </>
  );
}

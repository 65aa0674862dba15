import type { Color } from "jackdaw-chess";
import { INCREMENT_SECONDS, MINUTES } from "../game/setup";
import { text } from "../text";
import { Choices, NumberField, Switch } from "../ui/fields";
import { CLOCK_PRESETS } from "./form";
import type { ClockForm, FieldsProps } from "./form";

function CustomTime({ form, change, side }: FieldsProps<ClockForm> & { side: Color }) {
  const time = form.customTime[side];
  const setTime = (next: Partial<typeof time>) =>
    change({ customTime: { ...form.customTime, [side]: { ...time, ...next } } });
  return (
    <div className="field-pair">
      <NumberField
        label={form.timeOdds ? text.newGame.sideMinutes(side) : text.newGame.minutes}
        {...MINUTES}
        value={time.minutes}
        onChange={(minutes = time.minutes) => setTime({ minutes })}
      />
      <NumberField
        label={form.timeOdds ? text.newGame.sideIncrement(side) : text.newGame.increment}
        {...INCREMENT_SECONDS}
        value={time.increment}
        onChange={(increment = time.increment) => setTime({ increment })}
      />
    </div>
  );
}

/** `odds` offers a different time for each side. */
export function ClockFields({ form, change, odds = true }: FieldsProps<ClockForm> & { odds?: boolean }) {
  return (
    <div className="field-group">
      <Choices<ClockForm["clock"]>
        legend={text.newGame.clock}
        remark={text.newGame.clockUnits}
        columns={4}
        options={[
          { value: "none", label: text.newGame.noClock },
          ...CLOCK_PRESETS.map((value) => ({ value, label: value })),
          { value: "custom", label: text.newGame.custom },
        ]}
        value={form.clock}
        onChange={(clock) => change({ clock })}
      />
      {form.clock === "custom" && (
        <>
          <CustomTime form={form} change={change} side="white" />
          {form.timeOdds && <CustomTime form={form} change={change} side="black" />}
          {odds && (
            <Switch
              label={text.newGame.timeOdds}
              checked={form.timeOdds}
              onChange={(timeOdds) => change({ timeOdds })}
            />
          )}
        </>
      )}
    </div>
  );
}

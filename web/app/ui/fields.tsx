import { useId } from "react";
import type { ReactNode } from "react";
import "./fields.css";

interface ChoicesProps<Value> {
  legend: string;
  /** Shown at the far end of the legend's line. */
  remark?: string;
  columns?: number;
  options: { value: Value; label: ReactNode; span?: number }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as a block of keys. */
export function Choices<Value extends string | number>(props: ChoicesProps<Value>) {
  const { options, columns = options.length } = props;
  const name = useId();
  return (
    <div className="choices" role="radiogroup" aria-labelledby={name}>
      <div className="field-heading">
        <span id={name}>{props.legend}</span>
        <small>{props.remark}</small>
      </div>
      <div className="choice-keys" style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
        {options.map(({ value, label, span = 1 }) => (
          <label key={value} className="key tappable" style={{ gridColumn: `span ${span}` }}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </div>
  );
}

interface SwitchProps {
  label: string;
  remark?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, remark, checked, onChange }: SwitchProps) {
  return (
    <label className="row switch">
      <span className="grow">
        {label}
        {remark && <small>{remark}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

interface NumberFieldProps {
  label: string;
  min: number;
  max: number;
  value: number | undefined;
  /** Gives `undefined` for an empty field. The form refuses that unless the field has a placeholder. */
  onChange: (value: number | undefined) => void;
  placeholder?: string;
}

/** Takes fractions only where its minimum is one. */
export function NumberField({ label, value, onChange, ...input }: NumberFieldProps) {
  const whole = Number.isInteger(input.min);
  return (
    <label className="field">
      <small>{label}</small>
      <input
        {...input}
        type="number"
        inputMode={whole ? "numeric" : "decimal"}
        step={whole ? 1 : "any"}
        required={input.placeholder === undefined}
        defaultValue={value}
        onChange={({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber)}
      />
    </label>
  );
}

/** For fields that hold notation, which a phone's keyboard must not correct. */
export const VERBATIM = {
  autoCapitalize: "off",
  autoCorrect: "off",
  autoComplete: "off",
  spellCheck: "false",
} as const;

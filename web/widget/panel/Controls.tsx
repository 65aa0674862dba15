import type { ReactNode } from "react";
import type { StepTarget } from "../Frame";
import { text } from "./text";

/** Paths on a grid of 24. */
const ICONS = {
  first: "M17 6l-6 6 6 6M7 6v12",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M7 6l6 6-6 6M17 6v12",
  flip: "M4 9l4-4 4 4M8 5v14M20 15l-4 4-4-4M16 19V5",
  takeback: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3",
  restart: "M19 12a7 7 0 11-2.5-5.4L19 9M19 4v5h-5",
};

interface ButtonProps {
  label: string;
  /** With one, the label is a tooltip. */
  icon?: keyof typeof ICONS;
  primary?: boolean;
  disabled?: boolean;
  onPress: () => void;
}

/** Not `disabled`, which would drop the focus and with it the arrow keys. */
export function Button({ label, icon, primary, disabled, onPress }: ButtonProps) {
  return (
    <button
      type="button"
      className={primary ? "button primary" : "button"}
      part="button"
      aria-label={icon && label}
      title={icon && label}
      aria-disabled={disabled}
      onClick={() => disabled || onPress()}
    >
      {icon ? (
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={ICONS[icon]} />
        </svg>
      ) : (
        label
      )}
    </button>
  );
}

export function Controls({ children }: { children: ReactNode }) {
  return (
    <div className="controls" part="controls">
      {children}
    </div>
  );
}

interface StepButtonsProps {
  atStart: boolean;
  atEnd: boolean;
  /** Leaves out the buttons for the two ends. */
  short: boolean;
  onStep: (target: StepTarget) => void;
}

export function StepButtons({ atStart, atEnd, short, onStep }: StepButtonsProps) {
  return (
    <>
      {!short && <Button icon="first" label={text.first} disabled={atStart} onPress={() => onStep(0)} />}
      <Button icon="previous" label={text.previous} disabled={atStart} onPress={() => onStep("previous")} />
      <Button icon="next" label={text.next} disabled={atEnd} onPress={() => onStep("next")} />
      {!short && <Button icon="last" label={text.last} disabled={atEnd} onPress={() => onStep("last")} />}
    </>
  );
}

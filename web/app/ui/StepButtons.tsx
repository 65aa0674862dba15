import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { text } from "../text";
import { IconButton } from "./IconButton";

const BUTTONS = [
  ["first", ChevronFirst],
  ["previous", ChevronLeft],
  ["next", ChevronRight],
  ["last", ChevronLast],
] as const;
const HOLD_MS = 400;
const REPEAT_MS = 110;

export type Steps = Record<(typeof BUTTONS)[number][0], () => void>;

export function stepKeys({ first, previous, next, last }: Steps) {
  return { Home: first, ArrowLeft: previous, ArrowRight: next, End: last };
}

interface StepButtonsProps {
  steps: Steps;
  atStart: boolean;
  atEnd: boolean;
}

/** The buttons that go through a game, of the classes `step-first` and so on. One that is held repeats. */
export function StepButtons({ steps, atStart, atEnd }: StepButtonsProps) {
  const [held, setHeld] = useState<keyof Steps | null>(null);
  const repeated = useRef(false);
  const isDisabled = (name: keyof Steps) => (name === "first" || name === "previous" ? atStart : atEnd);
  // A button that has become disabled may never hear its release.
  if (held && isDisabled(held)) setHeld(null);

  const step = useEffectEvent((name: keyof Steps) => steps[name]());
  useEffect(() => {
    if (!held) return;
    let timer = setTimeout(function repeat() {
      repeated.current = true;
      step(held);
      timer = setTimeout(repeat, REPEAT_MS);
    }, HOLD_MS);
    return () => clearTimeout(timer);
  }, [held]);

  return BUTTONS.map(([name, icon]) => (
    <IconButton
      key={name}
      icon={icon}
      label={text.play[name]}
      className={`step-${name}`}
      disabled={isDisabled(name)}
      onPointerDown={({ button }) => {
        repeated.current = false;
        if (button === 0) setHeld(name);
      }}
      onPointerUp={() => setHeld(null)}
      onPointerLeave={() => setHeld(null)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => (detail > 0 && repeated.current) || steps[name]()}
    />
  ));
}

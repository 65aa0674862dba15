import type { Color } from "jackdaw-chess";
import { useEffect, useRef, useState } from "react";
import type { ClockReading } from "../../game/store";
import { cue } from "../../platform/feedback";
import { text } from "../../text";
import { formatTime } from "./format-time";

const REDRAW_MS = 100;
const LOW_TIME_MS = 15_000;

interface ClockFaceProps {
  side: Color;
  reading: ClockReading;
  /** Whether to sound a warning as the time gets low. */
  warns: boolean;
}

/** Only shows the time. The session decides when a flag has fallen. */
export function ClockFace({ side, reading, warns }: ClockFaceProps) {
  const running = reading.running === side;
  const [now, setNow] = useState(0);
  const remainingMs = reading.remainingMs[side] - (running ? Math.max(now - reading.at, 0) : 0);
  const low = remainingMs < LOW_TIME_MS;

  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(Date.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, [running]);

  const wasLow = useRef(low);
  useEffect(() => {
    if (low && !wasLow.current && warns) cue("lowTime");
    wasLow.current = low;
  }, [low, warns]);

  return (
    <div
      className="clock"
      role="timer"
      aria-label={text.play.clock(side)}
      data-running={running}
      data-low={low}
    >
      {formatTime(Math.max(remainingMs, reading.stopsAtMs ?? 0))}
    </div>
  );
}

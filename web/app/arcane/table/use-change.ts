import { useState } from "react";

/** Calls `react` while rendering, whenever `value` is not what it was. It may set the component's own state. */
export function useChange<Value>(value: Value, react: (before: Value) => void): void {
  const [before, setBefore] = useState(value);
  if (before === value) return;
  setBefore(value);
  react(before);
}

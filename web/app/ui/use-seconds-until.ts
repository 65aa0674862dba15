import { useCallback, useSyncExternalStore } from "react";

const LOOK_EVERY_MS = 250;

/** Whole seconds until a time by this device's clock: 0 once it has come, and `null` if there is none. */
export function useSecondsUntil(time: number | null): number | null {
  const counting = time !== null;
  const subscribe = useCallback(
    (look: () => void) => {
      const timer = counting ? setInterval(look, LOOK_EVERY_MS) : undefined;
      return () => clearInterval(timer);
    },
    [counting],
  );
  return useSyncExternalStore(subscribe, () =>
    time === null ? null : Math.max(Math.ceil((time - Date.now()) / 1000), 0),
  );
}

import { useEffect, useState } from "react";
import { useSaver } from "./saver";

/** What `read` finds, read again whenever any tab changes the games. `value` is `null` until it has come. */
export function useStored<Value>(read: () => Promise<Value>) {
  const changes = useSaver((saver) => saver.changes);
  const [state, setState] = useState<{ value: Value | null; failed: boolean }>({
    value: null,
    failed: false,
  });
  useEffect(() => {
    let current = true;
    read().then(
      (value) => current && setState({ value, failed: false }),
      () => current && setState({ value: null, failed: true }),
    );
    return () => {
      current = false;
    };
  }, [read, changes]);
  return state;
}

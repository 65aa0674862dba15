import { useEffect, useState } from "react";

/** What `load` fetches, such as code that is not needed at first. `value` is `null` until it has come. */
export function useLoaded<Value>(load: (() => Promise<Value>) | null) {
  const [state, setState] = useState<{ value: Value | null; failed: boolean }>({
    value: null,
    failed: false,
  });
  useEffect(() => {
    load?.().then(
      (value) => setState({ value, failed: false }),
      () => setState({ value: null, failed: true }),
    );
  }, [load]);
  return state;
}

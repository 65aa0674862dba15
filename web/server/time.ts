export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Does `work` again and again, `ms` apart. The result stops it, and waits for a round in progress. */
export function repeat(
  ms: number,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let stopped = false;
  let round = Promise.resolve();
  let timer = setTimeout(next, ms);
  function next(): void {
    round = work()
      .catch(onError)
      .then(() => {
        if (!stopped) timer = setTimeout(next, ms);
      });
  }
  return () => {
    stopped = true;
    clearTimeout(timer);
    return round;
  };
}

import { HEARTBEAT_MS } from "./protocol.js";

/** In missed heartbeats, which are counted rather than timed, so that a page that was frozen forgives them. */
const PATIENCE = { whileItsScriptLoads: 60, afterwards: 10 };

/** A browser does not say when a worker has been killed, so one that has a job and stays silent counts as dead. */
export function createWatchdog(onDeath: () => void) {
  let patience = PATIENCE.whileItsScriptLoads;
  let timer: ReturnType<typeof setInterval> | undefined;
  return {
    hear(): void {
      patience = PATIENCE.afterwards;
    },
    setBusy(busy: boolean): void {
      clearInterval(timer);
      if (busy) timer = setInterval(() => --patience === 0 && onDeath(), HEARTBEAT_MS);
    },
  };
}

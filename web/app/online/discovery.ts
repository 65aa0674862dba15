// Whether this site has a game server. One build serves with and without, so the page has to ask.
import { useEffect } from "react";
import * as v from "valibot";
import { create } from "zustand";
import { DISCOVERY_PATH } from "../../protocol/limits.ts";
import { note } from "../storage/notes";

const schema = v.object({ server: v.nullable(v.string()) });
/** So that the home screen need not wait for the answer, and has it offline. */
const lastAnswer = note("localStorage", "online-server", schema);

interface Discovery {
  /** Relative to the page. `null` if there is none, and `undefined` if the site has never said. */
  server: string | null | undefined;
  asked: boolean;
}

const useDiscovery = create<Discovery>(() => ({ server: lastAnswer.read()?.server, asked: false }));

async function ask(): Promise<void> {
  const response = await fetch(DISCOVERY_PATH, { cache: "no-cache" });
  const answer = v.parse(schema, await response.json());
  lastAnswer.write(answer);
  useDiscovery.setState(answer);
}

export function discover(): void {
  // With no answer, the last one stands.
  const asking = navigator.onLine ? ask().catch(() => undefined) : Promise.resolve();
  void asking.then(() => useDiscovery.setState({ asked: true }));
}

export function useServer(): Discovery {
  useEffect(() => {
    if (!useDiscovery.getState().asked) discover();
    addEventListener("online", discover);
    return () => removeEventListener("online", discover);
  }, []);
  return useDiscovery();
}

/** Only for a site that has a server. */
export function serverAddress(): URL {
  return new URL(useDiscovery.getState().server ?? "", location.href);
}

import * as v from "valibot";
import { token as tokenSchema } from "../../protocol/index.ts";
import { choiceIn, controlIn } from "../game/link";
import { note } from "../storage/notes";
import type { LinkStatus } from "./client/connection";
import type { Refusal } from "./client/replica";
import { newRequestId, newToken } from "./client/secrets";
import { connection } from "./page-connection";
import { takeSeat } from "./seats";

export const VARIANTS = ["standard", "chess960", "arcane"] as const;

/** One token makes one game, so a reload before the answer does not make a second. */
const underWay = note("sessionStorage", "online.new", v.object({ query: v.string(), token: tokenSchema }));

/** Reads the query of a `#/online/new?...` link. Throws an `InputError` that names a bad parameter. */
export function parseChallenge(query: string) {
  const link = new URLSearchParams(query);
  return {
    variant: choiceIn(link, "variant", [...VARIANTS]),
    control: controlIn(link),
    color: choiceIn(link, "color", ["random", "white", "black"]),
  };
}

interface CreationListener {
  onStatus: (status: LinkStatus) => void;
  onCreated: (id: string) => void;
  onRefusal: (refusal: Refusal) => void;
}

/** Returns a function that gives up. */
export function createGame(query: string, listener: CreationListener): () => void {
  const earlier = underWay.read();
  const token = earlier?.query === query ? earlier.token : newToken();
  const request = { type: "create", id: newRequestId(), token, ...parseChallenge(query) } as const;
  underWay.write({ query, token });
  const stopListening = connection.listen(listener);
  listener.onStatus(connection.status);
  const withdraw = connection.ask(request, (answer) => {
    underWay.clear();
    if (answer.type === "refused") listener.onRefusal(answer);
    if (answer.type !== "done") return;
    takeSeat(answer.game, token, answer.seat);
    listener.onCreated(answer.game);
  });
  return () => {
    withdraw();
    stopListening();
  };
}

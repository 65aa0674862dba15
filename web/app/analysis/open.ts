// Which game the analysis board shows, and the life of its session.
import { createChess } from "jackdaw-chess";
import type { Chess } from "jackdaw-chess";
import * as v from "valibot";
import { explain, InputError } from "../errors";
import { opposite } from "../game/setup";
import { openReview, resetReview, startReview } from "../review/store";
import { redirect } from "../router";
import { note } from "../storage/notes";
import { color } from "../storage/record";
import { deleteReview, SCRATCH } from "../storage/studies";
import { closeToast, showToast } from "../ui/toast";
import { analysisRoute } from "./route";
import { AnalysisSession } from "./session";
import { loadLink, loadSource } from "./source";
import type { Source } from "./source";
import { lineTo, NO_ANALYSIS, TABS, useAnalysis } from "./store";
import { analysisText } from "./text";

/** Where this tab stood, for a reload. Node ids do not outlast one, so `path` is the moves to the cursor. */
const placeNote = note(
  "sessionStorage",
  "analysis",
  v.object({ gameId: v.string(), path: v.array(v.string()), orientation: color, tab: v.picklist(TABS) }),
);

let open: AnalysisSession | null = null;
let opening = new AbortController();

/** The open game; `null` until it has loaded. */
export const analysis = (): AnalysisSession | null => open;

function notePlace(): void {
  const { gameId, tree, cursor, orientation, tab } = useAnalysis.getState();
  const path = lineTo(tree, cursor).map((id) => tree[id]?.uci ?? "");
  if (open) placeNote.write({ gameId, path, orientation, tab });
}

function returnToPlace(session: AnalysisSession, gameId: string): void {
  const place = placeNote.read();
  if (place?.gameId !== gameId) return;
  const { tree } = useAnalysis.getState();
  const follow = (id: number, uci: string) =>
    tree[id]?.children.find((child) => tree[child]?.uci === uci) ?? id;
  session.goTo(place.path.reduce(follow, 0));
  useAnalysis.setState({ orientation: place.orientation, tab: place.tab });
}

/** Returns `null`, having said why, for a link that cannot be used, so that the board's last game opens. */
async function tryLink(chess: Chess, link: URLSearchParams): Promise<Source | null> {
  if (!["fen", "game", "new"].some((name) => link.has(name))) return null;
  try {
    return await loadLink(chess, link.get("fen"), link.get("game"));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showToast(error.message, "error");
    return null;
  }
}

async function follow(link: URLSearchParams, signal: AbortSignal): Promise<void> {
  const chess = await createChess();
  let linked, source;
  try {
    linked = await tryLink(chess, link);
    source = linked ?? (await loadSource(chess, link.get("id") ?? SCRATCH));
    signal.throwIfAborted();
  } catch (error) {
    chess.dispose();
    throw error;
  }
  const { id, side, fault } = source;
  const facing = v.parse(v.fallback(v.nullable(color), null), link.get("side")) ?? side;
  const orientation = facing ?? (link.has("fen") ? chess.getTurn() : "white");
  chess.goToNode(0);
  useAnalysis.setState({ gameId: id, userSide: side, fault, orientation });
  const session = new AnalysisSession(chess, source);
  if (link.has("ply")) session.goToPly(Number(link.get("ply")));
  else if (link.has("review")) useAnalysis.setState({ tab: "review" });
  else if (!linked) returnToPlace(session, id);
  open = session;
  notePlace();

  // The address keeps a link's game until storage has it, so that a reload meanwhile loses nothing.
  if (linked) await session.save(0);
  // The review was of the board's last game. Storage that fails has just said so.
  if (linked) await deleteReview(id).catch(() => undefined);
  if (signal.aborted) return;
  shownQuery = id === SCRATCH ? "" : new URLSearchParams({ id }).toString();
  redirect(analysisRoute(id === SCRATCH ? {} : { id }));
  const reviewed = await openReview(id, signal);
  if (!signal.aborted && !reviewed && link.has("review") && chess.getHistory().length > 0) startReview(chess);
}

/** The query that describes what is open already. */
let shownQuery: string | null = null;

export function openAnalysis(query: string): void {
  if (query === shownQuery) return;
  closeAnalysis();
  if (query) closeToast();
  const { signal } = (opening = new AbortController());
  follow(new URLSearchParams(query), signal).catch((error: unknown) => {
    if (!signal.aborted) useAnalysis.setState({ problem: explain(error, analysisText.notOpened) });
  });
}

export function closeAnalysis(): void {
  opening.abort();
  resetReview();
  open?.close();
  open = shownQuery = null;
  useAnalysis.setState(NO_ANALYSIS);
}

export function flipAnalysis(): void {
  useAnalysis.setState(({ orientation }) => ({ orientation: opposite(orientation) }));
}

useAnalysis.subscribe(notePlace);

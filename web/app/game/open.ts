// Which game this tab plays, and the life of its session.
import type { Color } from "jackdaw-chess";
import * as v from "valibot";
import { START_PLACEMENT } from "../../board";
import { InputError, messageOf } from "../errors";
import { navigate, redirect, useRoute } from "../router";
import { keepStorage } from "../storage/database";
import { listGames } from "../storage/games";
import { note } from "../storage/notes";
import type { StoredGame } from "../storage/record";
import { followOtherTabs, loadGame, recheckGame, saveGame } from "../storage/saver";
import { text } from "../text";
import { closeToast, showToast } from "../ui/toast";
import { ChessSession } from "./chess-session";
import { parseLink } from "./link";
import { newChessRecord } from "./new-record";
import type { GameSession } from "./session";
import { isArcane, userColor } from "./setup";
import type { GameSetup } from "./setup";
import { dropPendingInput, NO_GAME, useGame } from "./store";
import type { GameState } from "./store";

/** A link is noted until its game exists, so that a reload or a retry meanwhile still starts it. */
const choiceNote = note(
  "sessionStorage",
  "game",
  v.partial(v.object({ id: v.string(), link: v.string(), flipped: v.boolean() })),
);
let choice = choiceNote.read() ?? {};
let open: GameSession | null = null;
/** Aborted when the user has moved on, so that a slow opening cannot replace a later one. */
let opening = new AbortController();

/** The open game; `null` until the rules have loaded. */
export const session = (): GameSession | null => open;
export const chessSession = (): ChessSession | null => (open instanceof ChessSession ? open : null);

/** Arcane's code, which only a game of it fetches. */
export const loadArcane = () => import("../arcane/local");

function choose(next: typeof choice): void {
  choiceNote.write((choice = next));
}

function endSession(): void {
  opening.abort();
  open?.leave();
  open = null;
}

function fail(kind: NonNullable<GameState["problem"]>["kind"], detail = ""): void {
  open?.close();
  open = null;
  useGame.setState({ live: false, play: null, clock: null, problem: { kind, detail } });
}

/** Draws a board that takes a move at once, to be played when the rules have loaded. */
function preview(fen: string, side: Color | null): void {
  useGame.setState({
    positions: [{ fen, check: null, material: null }],
    play: side && { side, moves: null },
  });
}

async function createGame({ start, ...setup }: GameSetup): Promise<string> {
  const record = isArcane(start)
    ? await (await loadArcane()).newArcaneRecord({ ...setup, start })
    : await newChessRecord({ ...setup, start });
  void saveGame(record);
  keepStorage();
  return record.id;
}

async function followLink(link: string, signal: AbortSignal): Promise<void> {
  try {
    const setup = parseLink(link);
    const { start } = setup;
    const side = userColor(setup.opponent) ?? "white";
    useGame.setState({ homeSide: side, arcane: isArcane(start) });
    preview(start.kind === "fen" ? start.fen : start.kind === "standard" ? START_PLACEMENT : "", side);
    const id = await createGame(setup);
    if (!signal.aborted) choose({ id });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (signal.aborted) return;
    showToast(error.message, "error");
    choose({ ...choice, link: undefined });
    dropPendingInput();
  }
}

async function findChosen(): Promise<StoredGame | undefined> {
  return (choice.id === undefined ? undefined : await loadGame(choice.id)) ?? (await listGames(1))[0];
}

async function openChosen(signal: AbortSignal): Promise<void> {
  if (choice.link !== undefined) await followLink(choice.link, signal);
  const stored = await findChosen().catch((error: unknown) => {
    if (!signal.aborted) fail("storage", messageOf(error));
    return null;
  });
  if (signal.aborted || stored === null) return;
  if (!stored) return redirect("");
  if (stored.state !== "readable") return fail(stored.state);

  const { record } = stored;
  const user = userColor(record.opponent);
  if (choice.id !== record.id) choose({ id: record.id });
  const arcane = record.variant === "arcane";
  useGame.setState({ record, arcane, homeSide: user ?? "white", flipped: choice.flipped ?? false });
  preview(record.summary.fen, record.summary.outcome || record.paused ? null : (user ?? record.summary.turn));

  const created = await (arcane ? (await loadArcane()).ArcaneSession : ChessSession).create(record);
  if (signal.aborted) return created.dispose();
  open = created;
  if (open.load(record)) await recheckGame(record.id);
  else fail("damaged", open.fault);
}

/** Opens this tab's game, or else the latest one. With a link's query, it starts that game first. */
export function openGame(link?: string): void {
  endSession();
  closeToast();
  if (link !== undefined) choose({ ...choice, link });
  useGame.setState({ ...NO_GAME, inputEpoch: useGame.getState().inputEpoch + 1 });
  const { signal } = (opening = new AbortController());
  openChosen(signal).catch((error: unknown) => {
    console.error(error);
    if (!signal.aborted) fail("rules", text.errors.checkConnection);
  });
}

export function closeGame(): void {
  endSession();
  useGame.setState(NO_GAME);
}

export function flipBoard(): void {
  const flipped = !useGame.getState().flipped;
  choose({ ...choice, flipped });
  useGame.setState({ flipped });
}

/** Makes it the game that `#/play` opens. */
export function chooseGame(id: string): void {
  choose({ id, flipped: id === choice.id && choice.flipped });
}

export function resumeGame(id: string): void {
  chooseGame(id);
  if (useRoute.getState().path === "play") openGame();
  else navigate("play");
}

/** The game before it stays stored. If this rejects, nothing has changed. */
export async function startGame(setup: GameSetup): Promise<void> {
  resumeGame(await createGame(setup));
}

followOtherTabs((stored, overruled) => {
  if (open?.record.id !== stored.id) return;
  if (stored.state !== "readable") return fail(stored.state);
  const { record } = stored;
  if (JSON.stringify(record) === JSON.stringify(open.record)) return;
  // A premove still stands when the other tab only delivered the reply that it waits for.
  if (record.summary.plies !== open.record.summary.plies + 1) dropPendingInput();
  if (!open.load(record)) fail("damaged");
  else if (overruled) showToast(text.play.overruled);
});

document.addEventListener("visibilitychange", () => {
  open?.onVisibilityChange();
  // A frozen tab misses the others' messages.
  if (open && !document.hidden) void recheckGame(open.record.id);
});

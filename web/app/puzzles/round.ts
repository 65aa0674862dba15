// A run through some puzzles: one game's mistakes, or those that are due from all games.
import { createChess } from "jackdaw-chess";
import { create } from "zustand";
import { explain, InputError } from "../errors";
import type { Puzzle } from "../storage/formats";
import { addPuzzles, afterAttempt, listPuzzles, puzzlesOf, writePuzzle } from "../storage/puzzles";
import { readReview } from "../storage/studies";
import { text } from "../text";
import { showToast } from "../ui/toast";
import { createAttempt } from "./attempt";
import type { Attempt } from "./attempt";
import { puzzleText } from "./text";

const ROUND_SIZE = 20;

interface RoundState {
  /** `null` until they have been read. */
  puzzles: Puzzle[] | null;
  /** How many there are in all, due or not. */
  stored: number;
  index: number;
  attempt: Attempt | null;
  solved: number;
  error: string | null;
}

const NO_ROUND: RoundState = { puzzles: null, stored: 0, index: 0, attempt: null, solved: 0, error: null };

export const useRound = create<RoundState>(() => NO_ROUND);

let round = new AbortController();

async function choosePuzzles(link: URLSearchParams): Promise<{ puzzles: Puzzle[]; stored: number }> {
  const game = link.get("game");
  const review = game === null ? null : await readReview(game);
  const own =
    game !== null && review ? puzzlesOf(game, review, link.get("side") === "black" ? "black" : "white") : [];
  await addPuzzles(own);
  const all = await listPuzzles();
  const due = all.filter(({ dueAt }) => link.has("all") || dueAt <= Date.now()).slice(0, ROUND_SIZE);
  const scheduled = own.map((puzzle) => all.find(({ id }) => id === puzzle.id) ?? puzzle);
  return { puzzles: game === null ? due : scheduled, stored: all.length };
}

function record(puzzle: Puzzle, solved: boolean): void {
  if (solved) useRound.setState((state) => ({ solved: state.solved + 1 }));
  writePuzzle(afterAttempt(puzzle, solved, Date.now())).catch(() => showToast(puzzleText.notSaved, "error"));
}

async function pose(puzzles: Puzzle[], index: number, signal: AbortSignal): Promise<void> {
  const puzzle = puzzles[index];
  const chess = await createChess();
  const posed = !signal.aborted && puzzle && chess.loadFEN(puzzle.mistake.fenBefore);
  if (!posed) chess.dispose();
  if (signal.aborted) return;
  if (puzzle && !posed) throw new InputError(text.errors.damaged);
  useRound.getState().attempt?.close();
  const attempt = posed ? createAttempt(chess, puzzle.mistake, (solved) => record(puzzle, solved)) : null;
  useRound.setState({ puzzles, index, attempt });
}

function run(work: (signal: AbortSignal) => Promise<void>): void {
  const { signal } = round;
  work(signal).catch((error: unknown) => {
    if (!signal.aborted) useRound.setState({ error: explain(error, () => text.errors.storage) });
  });
}

export function startRound(query: string): void {
  round = new AbortController();
  run(async (signal) => {
    const { puzzles, stored } = await choosePuzzles(new URLSearchParams(query));
    if (!signal.aborted) useRound.setState({ stored });
    await pose(puzzles, 0, signal);
  });
}

export function nextPuzzle(): void {
  const { puzzles, index } = useRound.getState();
  run((signal) => pose(puzzles ?? [], index + 1, signal));
}

export function endRound(): void {
  round.abort();
  useRound.getState().attempt?.close();
  useRound.setState(NO_ROUND);
}

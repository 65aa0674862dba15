import { createChess } from "jackdaw-chess";
import type { Chess, Setup, SetupReport } from "jackdaw-chess";
import { create } from "zustand";
import * as v from "valibot";
import { redirect } from "../router";
import { note } from "../storage/notes";
import { color } from "../storage/record";
import { text } from "../text";
import { showToast } from "../ui/toast";

const ALL_RIGHTS = "KQkq";

/** An illegal position has no FEN for the address to keep, so the tab keeps the setup. */
const draft = note(
  "sessionStorage",
  "editor",
  v.object({
    board: v.pipe(
      v.array(v.pipe(v.array(v.pipe(v.string(), v.regex(/^[pnbrqk]?$/i))), v.length(8))),
      v.length(8),
    ),
    turn: color,
    castling: v.optional(v.string()),
    enPassant: v.nullish(v.string()),
  }),
);

export const useEditor = create<{ position: { setup: Setup; report: SetupReport } | null; failed: boolean }>(
  () => ({
    position: null,
    failed: false,
  }),
);

/** One game answers the editor's questions for as long as the page lives. */
let chess: Chess | undefined;

export function changeSetup(setup: Setup): void {
  draft.write(setup);
  if (chess) useEditor.setState({ position: { setup, report: chess.inspectSetup(setup) } });
}

export function resetSetup(): void {
  chess?.reset();
  if (chess) changeSetup({ board: chess.getBoard(), turn: "white", castling: ALL_RIGHTS });
}

/** Takes the position of a link, or else carries on with the last one. */
export async function openEditor(fen: string | null): Promise<void> {
  useEditor.setState({ position: null, failed: false });
  try {
    chess ??= await createChess();
  } catch {
    return useEditor.setState({ failed: true });
  }
  if (fen !== null) redirect("editor");
  if (fen !== null && chess.loadFEN(fen)) return changeSetup(chess.getSetup());
  if (fen !== null) showToast(text.errors.badText(text.transfer.fen, chess.getLastError()), "error");
  const last = draft.read();
  if (last) changeSetup(last);
  else resetSetup();
}

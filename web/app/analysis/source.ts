// Where the analysis board's game comes from, and where its edits go.
import { unpackGame } from "jackdaw-chess";
import type { Chess, Color } from "jackdaw-chess";
import { InputError, messageOf } from "../errors";
import { userColor } from "../game/setup";
import { withChess } from "../game/with-chess";
import { userSides } from "../library/user";
import { LIBRARY_FORMAT } from "../storage/formats";
import type { Study } from "../storage/formats";
import { readImported } from "../storage/imported";
import { loadGame } from "../storage/saver";
import { keepAsCopy, readStudy, SCRATCH, writeStudy } from "../storage/studies";
import { notesOf } from "../storage/versions";
import { text } from "../text";
import { showToast } from "../ui/toast";
import { analysisText } from "./text";

export interface Source extends Omit<Study, "format" | "pgn"> {
  /** The side that the user played, where that is known. */
  side: Color | null;
  /** Why the game breaks off; `""` if it is sound. */
  fault: string;
}

interface Original {
  pgn: string;
  playedRevision: number;
  side: Color | null;
}

async function readOriginal(id: string): Promise<Original> {
  if (id === SCRATCH) return { pgn: "", playedRevision: 0, side: null };
  const played = await loadGame(id);
  if (played?.state === "readable") {
    if (played.record.variant === "arcane") throw new InputError(text.errors.arcaneNotAnalysed);
    const { pgn, revision, opponent } = played.record;
    return { pgn, playedRevision: revision, side: userColor(opponent) };
  }
  if (played) throw new InputError(text.errors[played.state]);
  const imported = await readImported(id);
  if (!imported) throw new InputError(analysisText.notInLibrary);
  return { pgn: imported.pgn, playedRevision: 0, side: null };
}

/** A played game has gone on since it was annotated: its moves become the main line, and the notes stay. */
function catchUp(chess: Chess, playedPgn: string, studyPgn: string): void {
  chess.loadPGN(playedPgn);
  const moves = chess.getHistory().map(({ uci }) => uci);
  const { Result = null } = chess.getTags();
  chess.salvagePGN(studyPgn);
  const last = chess.addLine(0, moves)?.at(-1);
  if (last !== undefined) chess.makeMainLine(last);
  chess.setTag("Result", Result);
  // Loading it again leaves nothing to undo.
  chess.loadPGN(chess.getPGN());
}

/** Loads a game of the library, or the scratch board, as the user last left it. */
export async function loadSource(chess: Chess, id: string): Promise<Source> {
  const [{ pgn, playedRevision, side }, study] = await Promise.all([readOriginal(id), readStudy(id)]);
  const latest = study?.pgn ?? pgn;
  if (study && study.playedRevision < playedRevision) catchUp(chess, pgn, study.pgn);
  else if (latest && !chess.salvagePGN(latest)) throw new InputError(text.errors.damaged);
  const fault = chess.getLastError();
  const { White: white = "", Black: black = "" } = chess.getTags();
  const updatedAt = study?.updatedAt ?? 0;
  return { id, updatedAt, playedRevision, side: side ?? userSides()({ white, black }), fault };
}

/** A bare line no longer than this is quickly played again. */
const CASUAL_PLIES = 10;

/** Whether a study is worth keeping. One that the user never edited has no time. */
async function holdsWork({ pgn, updatedAt }: Study): Promise<boolean> {
  const isAnnotated = (chess: Chess) =>
    chess.loadPGN(pgn) &&
    Object.values(chess.getTree()).some(
      (node) => node.ply > CASUAL_PLIES || !node.isMainLine || notesOf(node).length > 0,
    );
  return updatedAt > 0 && withChess(isAnnotated);
}

/** Stores an edit. What it displaces, be it another tab's work or the scratch board's, goes to the library. */
export async function saveSource(source: Source, pgn: string, updatedAt: number): Promise<void> {
  const { id, playedRevision, updatedAt: base } = source;
  source.updatedAt = updatedAt;
  const replaced = await writeStudy({ format: LIBRARY_FORMAT, id, pgn, updatedAt, playedRevision });
  if (!replaced || replaced.updatedAt === base || replaced.pgn === pgn || !(await holdsWork(replaced)))
    return;
  await keepAsCopy(replaced);
  showToast(analysisText.keptInLibrary);
}

/** Loads a link's position or game as the scratch board, still unsaved. A bad link changes nothing. */
export async function loadLink(chess: Chess, fen: string | null, packed: string | null): Promise<Source> {
  const refuse = (format: string, cause: string): never => {
    throw new InputError(text.errors.badText(format, cause));
  };
  if (packed !== null) {
    const pgn = await unpackGame(packed).catch((error: unknown) =>
      refuse(analysisText.link, messageOf(error)),
    );
    if (!chess.salvagePGN(pgn)) refuse(analysisText.link, chess.getLastError());
  } else if (fen !== null && !chess.loadFEN(fen)) {
    refuse(text.transfer.fen, chess.getLastError());
  }
  return { id: SCRATCH, updatedAt: 0, playedRevision: 0, side: null, fault: chess.getLastError() };
}

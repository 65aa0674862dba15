// The one import that may run at a time. It goes on when its screen is left.
import { proxy } from "comlink";
import type { Color } from "jackdaw-chess";
import { create } from "zustand";
import { analysisRoute } from "../analysis/route";
import { restoreFrom } from "../backup/actions";
import { explain, InputError } from "../errors";
import { chooseGame, loadArcane } from "../game/open";
import { withChess } from "../game/with-chess";
import { runJob } from "../library/run-job";
import { redirect, useRoute } from "../router";
import { changeSettings } from "../settings/store";
import { keepStorage } from "../storage/database";
import { text } from "../text";
import { showToast } from "../ui/toast";
import { NOTHING_READ } from "./import-files";
import type { ImportReport } from "./import-files";
import type { Incoming } from "./incoming";
import { chesscomGames } from "./services/chesscom";
import type { Service } from "./services/http";
import { fetchLichessGame, lichessGames, parseLichessLink } from "./services/lichess";
import { HEAD_BYTES, readText, sortFiles } from "./sort-files";
import { importText } from "./text";

/** The library's limit, checked here so that a huge file is refused before it is read. */
const MAX_FILE_MB = 256;

interface ImportState {
  phase: "idle" | "fetching" | "reading" | "done" | "cancelled" | "stopped";
  fetched: number;
  report: ImportReport;
  error: string | null;
}

const IDLE: ImportState = { phase: "idle", fetched: 0, report: NOTHING_READ, error: null };

export const useImport = create<ImportState>(() => IDLE);
export const isBusy = ({ phase }: ImportState) => phase === "fetching" || phase === "reading";

let running = new AbortController();

export const cancelImport = () => running.abort();

export function clearImport(): void {
  if (!isBusy(useImport.getState())) useImport.setState(IDLE);
}

function run(work: (signal: AbortSignal) => Promise<void>): void {
  if (isBusy(useImport.getState())) return showToast(importText.busy, "error");
  const { signal } = (running = new AbortController());
  useImport.setState({ ...IDLE, phase: "reading" });
  work(signal).then(
    () => useImport.setState({ phase: "done" }),
    (error: unknown) =>
      useImport.setState(
        signal.aborted
          ? { phase: "cancelled" }
          : { phase: "stopped", error: explain(error, importText.failed) },
      ),
  );
}

/** Unless the user has gone elsewhere meanwhile. */
function goOn(route: string): void {
  if (useRoute.getState().path === "import") redirect(route);
}

async function store(files: File[], signal: AbortSignal, before?: ImportReport): Promise<ImportReport> {
  useImport.setState({ phase: "reading" });
  const onProgress = proxy((report: ImportReport) => useImport.setState({ report }));
  const report = await runJob((jobs) => jobs.importFiles(files, onProgress, before), signal);
  useImport.setState({ report });
  if (report.read === 0) throw new InputError(importText.noGames);
  keepStorage();
  return report;
}

/** Opens the text if it is a position, and says whether it was. */
function openPosition(source: string): Promise<boolean> {
  return withChess((chess) => {
    if (chess.detectFormat(source) !== "fen") return false;
    if (!chess.loadFEN(source))
      throw new InputError(text.errors.badText(text.transfer.fen, chess.getLastError()));
    goOn(analysisRoute({ fen: chess.getFEN() }));
    return true;
  });
}

async function storeArcane(files: File[], signal: AbortSignal): Promise<ImportReport> {
  const texts = await Promise.all(files.map(async (file) => new Blob([await readText(file)])));
  const { ids, added } = await (await loadArcane()).importArcane(texts, signal);
  const [read, first = null] = [ids.length, ids[0]];
  const report = { ...NOTHING_READ, read, added, duplicates: read - added, first };
  useImport.setState({ report });
  return report;
}

/** Each file goes the way of its kind. One sound game goes straight on to its board. */
async function takeFiles(files: File[], signal: AbortSignal, side?: Color): Promise<void> {
  const huge = files.find(({ size }) => size > MAX_FILE_MB * 2 ** 20);
  if (huge) throw new InputError(importText.tooLarge(huge.name, MAX_FILE_MB));
  const { backups, arcane, chess } = await sortFiles(files);
  for (const backup of backups) showToast(await restoreFrom(backup));
  if (backups.length === files.length) return goOn("library");
  const only = files.length === 1 ? chess[0] : undefined;
  if (only && only.size <= HEAD_BYTES && (await openPosition(await readText(only)))) return;

  const ofArcane = arcane.length > 0 ? await storeArcane(arcane, signal) : NOTHING_READ;
  const { read, broken, first } = chess.length > 0 ? await store(chess, signal, ofArcane) : ofArcane;
  if (read !== 1 || broken > 0 || !first) return;
  if (arcane.length > 0) chooseGame(first);
  goOn(arcane.length > 0 ? "play" : analysisRoute({ id: first, side }));
}

async function takeText(source: string, signal: AbortSignal): Promise<void> {
  const lichess = parseLichessLink(source);
  const packed = /^\S*#\/analysis\?game=([\w-]+)\S*$/.exec(source.trim())?.[1];
  if (packed) return goOn(analysisRoute({ game: packed }));
  if (/^\S*chess\.com\/\S*game\/\S*$/.test(source.trim())) throw new InputError(importText.chesscomLink);
  if (lichess) useImport.setState({ phase: "fetching" });
  const content = lichess ? await fetchLichessGame(lichess.id, signal) : source;
  await takeFiles([new File([content], "")], signal, lichess?.side);
}

/** Takes a FEN, PGN, link or backup, and tells which it is by itself. */
export function importIncoming(incoming: Incoming): void {
  run((signal) => (typeof incoming === "string" ? takeText(incoming, signal) : takeFiles(incoming, signal)));
}

export function importAccount(service: Service, name: string, max: number): void {
  run(async (signal) => {
    if (!/^[\w-]+$/.test(name)) throw new InputError(importText.badName);
    useImport.setState({ phase: "fetching" });
    const pgns: string[] = [];
    try {
      for await (const pgn of (service === "lichess" ? lichessGames : chesscomGames)(name, max, signal))
        useImport.setState({ fetched: pgns.push(pgn) });
    } finally {
      // What came before a failure is kept.
      if (pgns.length > 0) {
        changeSettings({ [service]: name });
        await store([new File([pgns.join("\n\n")], "")], signal);
      }
    }
    if (pgns.length === 0) throw new InputError(importText.playerHasNoGames(name));
  });
}

// All that needs the rules is fetched with this file, so that a diagram pays for none of it.
import { createChess } from "jackdaw-chess";
import analysisCss from "../../board/analysis.css?inline";
import treeCss from "../../board/move-tree.css?inline";
import type { Options } from "../options";
import panelCss from "../panel/panel.css?inline";
import type { Stage } from "../stage";
import { styleSheet } from "../style-sheet";
import { AnalysisMode } from "./analysis";
import { readGames } from "./games";
import { PlayMode } from "./play";
import { PuzzleMode } from "./puzzle";
import { ViewMode } from "./view";

const MODES = { view: ViewMode, play: PlayMode, analysis: AnalysisMode, puzzle: PuzzleMode };
const panelSheet = styleSheet(treeCss, analysisCss, panelCss);

/** Loads the stage's games and gives it its mode, unless the signal aborts first. */
export async function startMode(stage: Stage, source: Options, signal: AbortSignal): Promise<void> {
  const games = await readGames(source, signal);
  const chess = await createChess();
  if (signal.aborted) return chess.dispose();

  stage.shadow.adoptedStyleSheets = [...stage.shadow.adoptedStyleSheets, panelSheet];
  stage.mode = new MODES[source.mode](stage, chess, games, stage.options ?? source);
  stage.mode.open();
}

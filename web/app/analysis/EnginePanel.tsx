import { Crosshair, RotateCw, SlidersHorizontal } from "lucide-react";
import { EngineLines, formatScore } from "../../board";
import { opposite } from "../game/setup";
import { changeSettings, useSettings } from "../settings/store";
import { text } from "../text";
import { IconButton } from "../ui/IconButton";
import { searchAgain, toggleThreat, useLive } from "./live";
import { analysis } from "./open";
import { currentNode, useAnalysis } from "./store";
import type { View } from "./store";
import { analysisText } from "./text";

const words = analysisText.engine;
const NULL_MOVE = "--";

export function EnginePanel({ view, onSettings }: { view: View; onSettings: () => void }) {
  const { liveAnalysis, engineLines } = useSettings();
  const { lines, threat, deeper, phase } = useLive();
  const node = useAnalysis(currentNode);
  const best = liveAnalysis ? lines[0] : undefined;
  const ended = (view.status === "checkmate" || view.status === "stalemate") && words.ended(view.status);
  const failed = liveAnalysis && phase === "failed";
  const progress = best ? (threat ? words.threatAt : words.depth)(best.depth) : words.starting;
  if (!node) return null;
  // A node is numbered by the move that leads to it, and a threat passes over one more.
  const blackMoves =
    Number(node.id !== 0 && node.color === "black") + Number(threat && view.turn === "black");

  return (
    <section className="engine" aria-label={words.name}>
      <div className="engine-head">
        <label className="switch">
          <input
            type="checkbox"
            role="switch"
            aria-label={words.name}
            checked={liveAnalysis}
            onChange={({ target }) => changeSettings({ liveAnalysis: target.checked })}
          />
        </label>
        {best && <strong>{formatScore(best)}</strong>}
        <small className="grow" role={failed ? "alert" : undefined}>
          {ended || (failed ? text.errors.engine : liveAnalysis ? progress : words.off)}
        </small>
        {failed && (
          <IconButton icon={RotateCw} label={text.common.retry} onClick={() => searchAgain(deeper)} />
        )}
        {best && phase === "resting" && !deeper && (
          <button className="text-button tappable" onClick={() => searchAgain(true)}>
            {words.deeper}
          </button>
        )}
        <IconButton
          icon={Crosshair}
          label={words.threat}
          aria-pressed={threat}
          disabled={!liveAnalysis || view.check !== null || Boolean(ended)}
          onClick={toggleThreat}
        />
        <IconButton icon={SlidersHorizontal} label={words.settings} onClick={onSettings} />
      </div>
      {liveAnalysis && (
        <EngineLines
          lines={lines}
          rows={engineLines}
          moveNumber={node.moveNumber + blackMoves}
          turn={threat ? opposite(view.turn) : view.turn}
          label={words.lines}
          onSelect={({ uci }, count) =>
            analysis()?.playLine(node.id, [...(threat ? [NULL_MOVE] : []), ...uci.slice(0, count)])
          }
        />
      )}
    </section>
  );
}

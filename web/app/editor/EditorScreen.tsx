import type { Color } from "jackdaw-chess";
import { ArrowUpDown, RotateCcw, Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { Board } from "../../board";
import { analysisRoute } from "../analysis/route";
import { opposite } from "../game/setup";
import { NewGameDialog } from "../new-game/NewGameDialog";
import { usePaste } from "../platform/use-keys";
import { navigate, useRoute } from "../router";
import { useSettings } from "../settings/store";
import { text } from "../text";
import { CopyField } from "../transfer/CopyFields";
import { Desk, DeskMessage } from "../ui/Desk";
import { IconButton } from "../ui/IconButton";
import "./editor.css";
import { Palette } from "./Palette";
import { RightsFields } from "./RightsFields";
import { applyEdit, emptied, placementOf } from "./setup";
import type { Tool } from "./setup";
import { changeSetup, openEditor, resetSetup, useEditor } from "./store";
import { editorText } from "./text";

const linked = (name: string) => new URLSearchParams(useRoute.getState().query).get(name);
const open = (fen: string | null) => void openEditor(fen);

export function EditorScreen() {
  const { position, failed } = useEditor();
  const coordinates = useSettings((settings) => settings.coordinates);
  const [orientation, setOrientation] = useState<Color>(linked("side") === "black" ? "black" : "white");
  const [tool, setTool] = useState<Tool>("move");
  const [playing, setPlaying] = useState(false);
  usePaste(open);
  useEffect(() => {
    open(linked("fen"));
    return useRoute.subscribe(({ path, query }) => path === "editor" && query && open(linked("fen")));
  }, []);

  if (!position) {
    return (
      <Desk title={editorText.title} className="editor">
        {failed && <DeskMessage role="alert" message={text.errors.rules} />}
      </Desk>
    );
  }
  const { setup, report } = position;
  const { fen, error } = report;
  const actions = (
    <>
      <IconButton icon={RotateCcw} label={editorText.start} onClick={resetSetup} />
      <IconButton icon={Trash2} label={editorText.clear} onClick={() => changeSetup(emptied(setup))} />
      <IconButton
        icon={ArrowUpDown}
        label={text.play.flip}
        onClick={() => setOrientation(opposite(orientation))}
      />
    </>
  );

  return (
    <Desk title={editorText.title} actions={actions} className="editor">
      <div className="desk-board">
        <Board
          position={placementOf(setup)}
          orientation={orientation}
          text={text.board}
          coordinates={coordinates}
          resetKey={tool}
          editing={{
            taps: tool === "move" ? "move" : "report",
            onEdit: (edit) => changeSetup(applyEdit(setup, edit, tool)),
          }}
        />
      </div>
      <div className="desk-panel">
        <div className="editor-fields">
          <Palette tool={tool} onChange={setTool} />
          <RightsFields setup={setup} report={report} onChange={changeSetup} />
          {fen && <CopyField format={text.transfer.fen} value={fen} rows={2} />}
        </div>
        <p className="editor-status" role="status" data-legal={error === null}>
          {error ?? editorText.legal}
        </p>
      </div>
      <div className="desk-foot">
        <button className="button" disabled={!fen} onClick={() => setPlaying(true)}>
          {editorText.play}
        </button>
        <button
          className="button primary"
          disabled={!fen}
          onClick={() => fen && navigate(analysisRoute({ fen, side: orientation }))}
        >
          {editorText.analyse}
        </button>
      </div>
      {playing && fen && (
        <NewGameDialog
          opponent="computer"
          from={{ fen, turn: setup.turn }}
          onClose={() => setPlaying(false)}
        />
      )}
    </Desk>
  );
}

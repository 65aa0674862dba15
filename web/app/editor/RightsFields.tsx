import type { Setup, SetupReport } from "jackdaw-chess";
import { Choices } from "../ui/fields";
import { text } from "../text";
import { editorText } from "./text";

const RIGHTS = ["K", "Q", "k", "q"] as const;
const TURNS = (["white", "black"] as const).map((value) => ({ value, label: text.colors[value] }));

interface RightsFieldsProps {
  setup: Setup;
  report: SetupReport;
  onChange: (setup: Setup) => void;
}

/** Whose move it is, and the castling and en passant rights that the placement allows. */
export function RightsFields({ setup, report, onChange }: RightsFieldsProps) {
  const { castling = "" } = setup;
  const toggle = (right: string) =>
    onChange({
      ...setup,
      castling: RIGHTS.filter((other) => castling.includes(other) !== (other === right)).join(""),
    });
  return (
    <>
      <Choices
        legend={editorText.turn}
        options={TURNS}
        value={setup.turn}
        onChange={(turn) => onChange({ ...setup, turn })}
      />
      <div role="group" aria-label={editorText.castling}>
        <div className="field-heading">{editorText.castling}</div>
        <div className="castling-keys">
          {RIGHTS.map((right) => (
            <button
              key={right}
              className="key tappable"
              disabled={!report.castling.includes(right)}
              aria-pressed={castling.includes(right) && report.castling.includes(right)}
              onClick={() => toggle(right)}
            >
              {editorText.rights[right]}
            </button>
          ))}
        </div>
      </div>
      {report.enPassant.length > 0 && (
        <Choices
          legend={editorText.enPassant}
          options={["", ...report.enPassant].map((value) => ({
            value,
            label: value || editorText.noEnPassant,
          }))}
          value={report.enPassant.find((square) => square === setup.enPassant) ?? ""}
          onChange={(square) => onChange({ ...setup, enPassant: square || null })}
        />
      )}
    </>
  );
}

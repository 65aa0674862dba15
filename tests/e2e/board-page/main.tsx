// The bare board, as a widget would hold it: in a shadow root, in a scaled parent, with no rules behind it.
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Arrows, Board, MoveList, Shapes, Sketchpad } from "../../../web/board";
import type { BoardText, Drawing } from "../../../web/board";
import boardCss from "../../../web/board/board.css?inline";
import listCss from "../../../web/board/move-list.css?inline";

const text: BoardText = {
  board: "Board",
  piece: (piece) => piece,
  square: (square, piece) => `${square}, ${piece ?? "empty"}`,
  selected: (square) => square,
  queued: ({ to }) => to,
  promotion: "Promote",
};

/** Any move leads to the next stage. */
const STAGES = [
  { position: "kqrbnp2/8/8/8/8/8/4P3/KQRBN3", moves: [{ from: "e2", to: "h3" }] },
  { position: "kqrbnp2/8/8/8/8/7P/8/KQRBN3", moves: [{ from: "h3", to: "h6" }] },
  { position: "kqrbnp2/8/7P/8/8/8/8/KQRBN3", moves: [{ from: "h6", to: "h7" }] },
  {
    position: "kqrbnp2/7P/8/8/8/8/8/KQRBN3",
    moves: ["Q", "N"].map((promotion) => ({ from: "h7", to: "h8", promotion })),
  },
];

function Demo() {
  const [played, setPlayed] = useState<string[]>([]);
  const [drawing, setDrawing] = useState<Drawing>({ arrows: [], circles: [] });
  const [pen, setPen] = useState(false);
  const { position, moves } = STAGES[played.length] ?? { position: "8", moves: [] };
  return (
    <>
      <Sketchpad
        orientation="white"
        drawing={drawing}
        onDraw={setDrawing}
        pen={pen ? "red" : null}
        begunText={(from) => from}
      >
        <Board<{ from: string; to: string; promotion?: string }>
          position={position}
          orientation="white"
          text={text}
          play={{ side: "white", moves }}
          onMove={({ to, promotion = "" }) => setPlayed([...played, to + promotion])}
          overlay={<Arrows steps={moves.slice(0, 1)} orientation="white" />}
          underlay={<Shapes {...drawing} orientation="white" />}
        />
      </Sketchpad>
      <button onClick={() => setPen(!pen)}>Pen</button>
      <div style={{ height: 40 }}>
        <MoveList
          moves={played.map((san, index) => ({ san, color: "white", number: index + 1, description: san }))}
          current={played.length - 1}
          label="Moves"
          onSelect={(index) => setPlayed(played.slice(0, index + 1))}
        />
      </div>
    </>
  );
}

const shadow = document.getElementById("host")!.attachShadow({ mode: "open" });
const sheet = new CSSStyleSheet();
sheet.replaceSync(boardCss + listCss);
shadow.adoptedStyleSheets = [sheet];
createRoot(shadow).render(<Demo />);

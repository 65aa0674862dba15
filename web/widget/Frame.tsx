import { useRef } from "react";
import type { KeyboardEvent } from "react";
import { Board } from "../board/Board";
import type { OfferedMove } from "../board/offered-moves";
import { colorOf } from "../board/placement";
import { Shapes } from "../board/Shapes";
import { StillBoard } from "../board/StillBoard";
import { boardText } from "../board/text";
import type { Color, Piece } from "../board/types";
import type { Options } from "./options";
import type { Scene } from "./scene";
import { text } from "./text";

/** Along the current line, or to a half-move of the main line. */
export type StepTarget = "previous" | "next" | "last" | number;

const STEP_KEYS: Partial<Record<string, StepTarget>> = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  Home: 0,
  End: "last",
};

interface FrameProps {
  options: Options;
  scene: Scene;
  orientation: Color;
  onMove: (move: OfferedMove) => void;
  onStep: (target: StepTarget) => void;
}

function pieceAddresses(pattern: string) {
  return (piece: Piece) => pattern.replaceAll("{piece}", colorOf(piece).charAt(0) + piece.toUpperCase());
}

/** The board, with a panel beside or below it. Its size follows from its width alone, so loading moves nothing. */
export function Frame({ options, scene, orientation, onMove, onStep }: FrameProps) {
  const { arrows = [], circles = [], badge } = scene;
  // A page may hold hundreds that have yet to load, and one that takes no input costs far less.
  const isStill = !scene.panel && !scene.play;
  const frameRef = useRef<HTMLDivElement>(null);

  const onKeyDown = (event: KeyboardEvent) => {
    const target = STEP_KEYS[event.key];
    if (target === undefined || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    // Where pieces can be moved, the board needs these keys to go from square to square.
    const keepers = options.mode === "view" ? "select" : "select, .jd-board";
    if ((event.target as Element).closest(keepers)) return;
    event.preventDefault();
    event.stopPropagation();
    onStep(target);
  };

  const interaction = !options.isDiagram && {
    // Tabbing to a board brings it into sight, which loads it.
    tabIndex: isStill ? 0 : -1,
    onKeyDownCapture: onKeyDown,
    // The board keeps a click from focusing anything, and a button may vanish once it is pressed.
    onClickCapture: () =>
      frameRef.current?.matches(":focus-within") || frameRef.current?.focus({ preventScroll: true }),
  };

  const picture = {
    position: scene.position,
    orientation,
    text: boardText,
    coordinates: options.coordinates,
    pieces: options.pieces ? pieceAddresses(options.pieces) : undefined,
    overlay: (arrows.length + circles.length > 0 || badge) && (
      <>
        <Shapes arrows={arrows} circles={circles} orientation={orientation} />
        {badge}
      </>
    ),
  };

  return (
    <div className="sizer">
      <div
        ref={frameRef}
        className="frame"
        part="frame"
        lang="en"
        data-theme={options.theme}
        data-layout={options.isDiagram ? "diagram" : "game"}
        data-still={isStill ? "" : undefined}
        {...interaction}
      >
        <div className="board" part="board">
          {isStill ? (
            <StillBoard {...picture} />
          ) : (
            <Board
              {...picture}
              play={scene.play}
              onMove={onMove}
              resetKey={scene.resetKey}
              lastMove={scene.lastMove}
              check={scene.check}
            />
          )}
        </div>
        {!options.isDiagram && (
          <div className="panel" part="panel">
            {scene.panel ?? <p className="loading">{text.loading}</p>}
            {scene.unread && <p className="unread">{scene.unread}</p>}
          </div>
        )}
      </div>
    </div>
  );
}

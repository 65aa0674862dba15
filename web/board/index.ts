// The style sheets are the host's to load: into the document, or with Vite's `?inline` into a shadow root.
// MoveList needs move-list.css, MoveTree move-tree.css, EvalBar analysis.css, EngineLines both of those two,
// and the rest board.css.
export { Badge } from "./Badge";
export type { Tone } from "./Badge";
export { Board } from "./Board";
export type { BoardProps } from "./Board";
export { Diagram } from "./Diagram";
export type { Drawing } from "./drawing";
export { EngineLines } from "./EngineLines";
export type { EngineLine } from "./EngineLines";
export { EvalBar } from "./EvalBar";
export { cornerOf } from "./geometry";
export { MoveList } from "./MoveList";
export type { ListedMove } from "./MoveList";
export { MoveTree } from "./MoveTree";
export { offeredMoves, pieceLetter } from "./offered-moves";
export type { OfferedMove } from "./offered-moves";
export { colorOf, parsePlacement, START_PLACEMENT } from "./placement";
export { formatScore } from "./score";
export { Arrows, Shapes } from "./Shapes";
export { legibleSign } from "./signs";
export { Sketchpad } from "./Sketchpad";
export { StillBoard } from "./StillBoard";
export { boardText } from "./text";
export type * from "./types";

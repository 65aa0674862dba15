// The style sheets (board.css, move-list.css) are the host's to load: into the document, or with
// Vite's `?inline` into a shadow root.
export { Arrows } from "./Arrows";
export { Board } from "./Board";
export type { BoardProps } from "./Board";
export { Diagram } from "./Diagram";
export { MoveList } from "./MoveList";
export type { ListedMove } from "./MoveList";
export { colorOf, parsePlacement } from "./placement";
export type * from "./types";

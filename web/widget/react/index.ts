export { Board } from "./Board.js";
export type { BoardProps, MoveAttempt } from "./Board.js";
export { JackdawBoard } from "./JackdawBoard.js";
export type { JackdawBoardProps } from "./JackdawBoard.js";
export type { Arrow, BoardText, Circle, ShapeColor } from "../../board/types.js";
export type * from "../types.js";

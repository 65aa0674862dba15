import { createChess } from "./index.js";
import type { Chess } from "./types.js";

/** A ready game, in place of the React Native TurboModule `NativeChessModule`. */
const nativeChessModule: Chess = await createChess();

export default nativeChessModule;

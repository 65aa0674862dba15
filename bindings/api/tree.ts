import { parse } from "../rules/module.js";
import { annotationEdits } from "./annotation.js";
import { checkArray, checkInteger, checkText } from "./arguments.js";
import { LONGEST_MOVE } from "./moves.js";
import type { Session } from "./session.js";
import type { Chess, NodeId } from "./types.js";

const MAX_ID = 2 ** 31 - 1;

/** The methods that read, walk and edit the variation tree. */
export function treeMethods(session: Session) {
  function known(id: NodeId): NodeId {
    if (session.game.contains(checkInteger("The node's id", id, 0, MAX_ID))) return id;
    throw new RangeError(`The tree has no node ${id}`);
  }

  return {
    getTree: () => parse(session.game.tree()),
    getNode: (id) => parse(session.game.node(known(id))),
    getCursor: () => session.game.cursor(),
    goToNode: (id) => session.step((game) => game.goToNode(known(id))),
    forward: () => session.step((game) => game.forward()),
    back: () => session.step((game) => game.back()),
    addLine(after, moves) {
      const lines = checkArray("The moves", moves).map(
        (move) => `${checkText("A move", move, LONGEST_MOVE).replaceAll("\n", " ")}\n`,
      );
      return session.accept(session.edit((game) => parse(game.addLine(known(after), lines.join("")))));
    },
    promote: (id) => session.edit((game) => game.promote(known(id))),
    makeMainLine: (id) => session.edit((game) => game.makeMainLine(known(id))),
    deleteNode(id) {
      if (known(id) === 0) throw new RangeError("The start position cannot be deleted");
      session.edit((game) => game.remove(id));
    },
    setAnnotation(id, annotation) {
      const edits = annotationEdits(known(id), annotation);
      session.edit((game) => edits.forEach((edit) => edit(game)));
    },
    groupEdits: (edits) => session.edit(() => void edits()),
    undoEdit: () => session.step((game) => game.undoEdit()),
    redoEdit: () => session.step((game) => game.redoEdit()),
    canUndoEdit: () => session.game.canUndoEdit(),
    canRedoEdit: () => session.game.canRedoEdit(),
  } satisfies Partial<Chess>;
}

import type { Annotation, Chess, MoveInput, NodeId } from "jackdaw-chess";
import { messageOf } from "../errors";
import { cueMove } from "../platform/feedback";
import { showToast } from "../ui/toast";
import { saveSource } from "./source";
import type { Source } from "./source";
import { lineFrom, lineTo, useAnalysis, viewOf } from "./store";
import { analysisText } from "./text";

/** The game on the analysis board. Every edit changes the library's game, redraws it and saves it. */
export class AnalysisSession {
  #closed = false;

  /** Takes over `chess`, which holds the game of `source`. */
  constructor(
    readonly chess: Chess,
    private readonly source: Source,
  ) {
    this.#showTree();
  }

  goTo(id: NodeId): void {
    this.chess.goToNode(id);
    this.#showCursor();
  }

  goToPly(ply: number): void {
    const { mainLine } = useAnalysis.getState();
    this.goTo(mainLine[Math.min(ply, mainLine.length - 1)] ?? 0);
  }

  step(direction: "back" | "forward"): void {
    if (this.chess[direction]()) this.#showCursor();
  }

  goToEnd(): void {
    const { tree, cursor } = useAnalysis.getState();
    this.goTo(lineFrom(tree, cursor).at(-1) ?? cursor);
  }

  /** Goes to the alternative above or below the nearest move that has one. */
  switchVariation(offset: 1 | -1): void {
    const { tree, cursor } = useAnalysis.getState();
    const neighbours = lineTo(tree, cursor).map((id) => {
      const siblings = tree[tree[id]?.parent ?? 0]?.children ?? [];
      return siblings[siblings.indexOf(id) + offset];
    });
    const nearest = neighbours.findLast((id) => id !== undefined);
    if (nearest !== undefined) this.goTo(nearest);
  }

  play(input: MoveInput): void {
    const move = this.chess.explore(input);
    if (!move) return showToast(this.chess.getLastError(), "error");
    cueMove(move);
    if (this.chess.getCursor() in useAnalysis.getState().tree) this.#showCursor();
    else this.#commit();
  }

  /** Adds moves after a node, and stands on the one at `shown`, which is the last by default. */
  playLine(after: NodeId, moves: readonly string[], shown = moves.length - 1): void {
    this.edit((chess) => {
      const node = chess.addLine(after, moves)?.[shown];
      if (node === undefined) throw new Error(chess.getLastError());
      chess.goToNode(node);
    });
  }

  annotate(id: NodeId, annotation: Partial<Annotation>): void {
    if (id in useAnalysis.getState().tree) this.edit((chess) => chess.setAnnotation(id, annotation));
  }

  edit(change: (chess: Chess) => unknown): void {
    if (this.#closed) return;
    try {
      change(this.chess);
    } catch (error) {
      return showToast(messageOf(error), "error");
    }
    this.#commit();
  }

  /** A failure is shown, and the next edit tries again. */
  async save(updatedAt: number): Promise<void> {
    await saveSource(this.source, this.chess.getPGN(), updatedAt).catch((error: unknown) =>
      showToast(analysisText.notSaved(messageOf(error)), "error"),
    );
  }

  close(): void {
    this.#closed = true;
    this.chess.dispose();
  }

  #commit(): void {
    this.#showTree();
    void this.save(Date.now());
  }

  #showTree(): void {
    const { chess } = this;
    const tree = chess.getTree();
    useAnalysis.setState({
      tree,
      mainLine: lineFrom(tree, 0),
      tags: chess.getTags(),
      canUndo: chess.canUndoEdit(),
      canRedo: chess.canRedoEdit(),
      cursor: chess.getCursor(),
    });
    this.#showCursor();
  }

  #showCursor(): void {
    const view = viewOf(this.chess);
    useAnalysis.setState({ view, cursor: this.chess.getCursor() });
    // The board does without a name where the names cannot be fetched.
    void this.chess
      .getOpening()
      .catch(() => null)
      .then((opening) => useAnalysis.getState().view === view && useAnalysis.setState({ opening }));
  }
}

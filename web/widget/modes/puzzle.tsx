import type { Color, MoveInput, PuzzleVerdict, TreeNode } from "jackdaw-chess";
import { Badge } from "../../board/Badge";
import type { AttributeName } from "../attributes";
import type { StepTarget } from "../Frame";
import { Button, Controls } from "../panel/Controls";
import { Status } from "../panel/Status";
import { text } from "../panel/text";
import type { Scene } from "../scene";
import { Mode } from "./mode";

/** Long enough to see one's own move land. */
const REPLY_MS = 450;

interface Attempt {
  state: "solving" | "solved" | "shown";
  /** On the user's last move. */
  verdict: PuzzleVerdict | null;
  /** 1 points out the piece, and 2 the move. */
  hintLevel: number;
  mistakes: number;
  hints: number;
}

const newAttempt = (): Attempt => ({ state: "solving", verdict: null, hintLevel: 0, mistakes: 0, hints: 0 });

/** The PGN's line is the solution, and a file of many games is a set. */
export class PuzzleMode extends Mode {
  #attempt = newAttempt();
  #solver: Color = "white";
  readonly #solvedGames = new Set<number>();

  get #expected(): TreeNode | undefined {
    return this.tree[this.node.children[0] ?? -1];
  }

  get #isSolving(): boolean {
    return this.#attempt.state === "solving";
  }

  protected begin() {
    this.goToPly(0);
    this.#attempt = newAttempt();
    this.#solver = this.options.side ?? this.turn;
    const line = this.chess.getHistory().slice(this.chess.getPly());
    if (this.fault) this.#attempt.state = "shown";
    else if (!line.some((move) => move.color === this.#solver))
      throw new Error(text.errors.noSolution(this.#solver));
  }

  protected override reopensFor(touched: ReadonlySet<AttributeName>) {
    return touched.has("game") || touched.has("ply") || touched.has("side");
  }

  override step(target: StepTarget) {
    if (!this.#isSolving) super.step(target);
  }

  override move(input: MoveInput) {
    const verdict = this.chess.judgePuzzleMove(input);
    if (!verdict) return;
    this.#attempt.verdict = verdict;
    if (verdict.verdict === "wrong") {
      this.#attempt.mistakes++;
      this.reportMove(verdict.move, "user");
      this.resume();
    } else {
      this.#advance(input, "user");
    }
  }

  protected override async work(signal: AbortSignal) {
    const reply = this.#expected;
    if (!reply || !this.#isSolving || this.turn === this.#solver) return;
    await new Promise((resolve) => setTimeout(resolve, REPLY_MS));
    if (signal.aborted) return;
    // The author's arrows are meant for the position that is to be solved.
    const isSetUp = this.node.id === this.opening;
    this.#advance(reply.san, "opponent");
    if (isSetUp) this.opening = reply.id;
  }

  #advance(input: MoveInput, by: "user" | "opponent"): void {
    const move = this.chess.explore(input);
    if (move) this.reportMove(move, by);
    this.#attempt.hintLevel = 0;
    this.edited();
    if (this.#expected) return;
    const { mistakes, hints } = this.#attempt;
    this.#attempt.state = "solved";
    this.#solvedGames.add(this.options.game);
    this.stage.emit("solved", { ...this.place, mistakes, hints });
  }

  #hint(): void {
    this.#attempt.hintLevel++;
    this.#attempt.hints++;
    this.stage.redraw();
  }

  #reveal(): void {
    this.#attempt.state = "shown";
    this.step("next");
  }

  #status() {
    const { state, verdict } = this.#attempt;
    const { games } = this.place;
    const aside = games > 1 && text.puzzle.progress(this.#solvedGames.size, games);
    if (state === "solved") return <Status tone="good" headline={text.puzzle.solved} aside={aside} />;
    if (state === "shown") return <Status headline={text.puzzle.shown} aside={aside} />;
    if (!verdict)
      return <Status tone={this.#solver} headline={text.puzzle.toMove(this.#solver)} aside={aside} />;
    if (verdict.verdict !== "wrong") return <Status tone="good" headline={text.puzzle.right} />;
    return <Status tone="bad" headline={text.puzzle.wrong(verdict.move.san)} />;
  }

  /** Nothing here gives the solution away: no move list, and none of the PGN's shapes after the start. */
  #presentSolving(): Partial<Scene> {
    const { node } = this;
    const { verdict, hintLevel } = this.#attempt;
    const isUsersTurn = this.turn === this.#solver;
    const hint = hintLevel > 0 && this.#expected ? this.chess.previewMove(this.#expected.san) : null;
    const wrong = verdict?.verdict === "wrong" ? verdict.move : null;
    const comments = wrong
      ? [verdict?.comment]
      : [verdict?.comment, node.id === verdict?.node ? "" : node.comment];
    return {
      play: isUsersTurn ? this.legalMoves() : { side: this.#solver, moves: null },
      circles: hint ? [{ square: hint.from }] : node.id === this.opening ? node.circles : [],
      arrows: [
        ...(node.id === this.opening ? node.arrows : []),
        ...(wrong ? [{ from: wrong.from, to: wrong.to, color: "red" as const }] : []),
        ...(hint && hintLevel > 1 ? [{ from: hint.from, to: hint.to }] : []),
      ],
      panel: (
        <>
          {this.#status()}
          <div className="body" part="comment">
            <div className="prose" tabIndex={0} aria-live="polite">
              {comments.filter(Boolean).join(" ")}
              <span className="jd-spoken">
                {verdict && !wrong && isUsersTurn && text.spoken({ ...node, comment: "" })}
                {hint && text.puzzle.spokenHint(hint.from, hintLevel > 1 ? hint.to : null)}
              </span>
            </div>
          </div>
          <Controls>
            <Button
              label={text.puzzle.hint}
              disabled={!isUsersTurn || hintLevel > 1}
              onPress={() => this.#hint()}
            />
            <Button label={text.puzzle.reveal} onPress={() => this.#reveal()} />
            <Button label={text.puzzle.retry} disabled={!verdict} onPress={() => this.open()} />
          </Controls>
        </>
      ),
    };
  }

  #presentSolution(): Partial<Scene> {
    const { game, games } = this.place;
    const { state, verdict } = this.#attempt;
    const solving = state === "solved" && verdict?.move.fen === this.chess.getFEN() ? verdict.move : null;
    return {
      badge: solving && (
        <Badge square={solving.to} orientation={this.options.orientation ?? this.#solver} tone="good">
          ✓
        </Badge>
      ),
      panel: (
        <>
          {this.#status()}
          {this.moveTree()}
          <Controls>
            {this.stepButtons("short")}
            <Button label={text.puzzle.retry} onPress={() => this.open()} />
            {game < games && (
              <Button primary label={text.puzzle.next} onPress={() => this.choose(game + 1)} />
            )}
          </Controls>
        </>
      ),
    };
  }

  protected present() {
    return { facing: this.#solver, ...(this.#isSolving ? this.#presentSolving() : this.#presentSolution()) };
  }
}

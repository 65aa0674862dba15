import type { Color, MoveInput } from "jackdaw-chess";
import { offeredMoves } from "../../board/offered-moves";
import type { AttributeName } from "../attributes";
import { Button, Controls } from "../panel/Controls";
import { Status } from "../panel/Status";
import { text } from "../panel/text";
import { playingSide } from "../scene";
import { Mode } from "./mode";

/** A game against the computer, from the author's position or half-move. */
export class PlayMode extends Mode {
  #firstPly = 0;

  get #side(): Color {
    return playingSide(this.options);
  }

  get #isLive(): boolean {
    return this.node.isMainLine && this.node.children.length === 0 && this.chess.getStatus() === "ongoing";
  }

  protected begin() {
    const { chess } = this;
    this.goToPly("last");
    this.#firstPly = chess.getPly();
    for (const later of chess.getNode(chess.getCursor()).children) chess.deleteNode(later);
  }

  protected override reopensFor(touched: ReadonlySet<AttributeName>) {
    return touched.has("game") || touched.has("ply");
  }

  override move(move: MoveInput) {
    this.#play(move, "user");
  }

  protected override async work(signal: AbortSignal) {
    if (!this.#isLive || this.turn === this.#side) return;
    const reply = await this.chess.getComputerMove({ level: this.options.level, signal });
    if (reply && !signal.aborted) this.#play(reply.uci, "opponent");
  }

  #play(input: MoveInput, by: "user" | "opponent"): void {
    const move = this.chess.move(input);
    if (!move) return;
    this.reportMove(move, by);
    const outcome = this.chess.getOutcome();
    if (outcome) this.stage.emit("gameend", { ...outcome, pgn: this.pgn });
    this.edited();
  }

  /** How many half-moves lead back to the user's last turn; 0 if they have not moved. */
  #pliesToTakeBack(): number {
    const played = this.chess.getHistory().slice(this.#firstPly).reverse();
    return played.findIndex((move) => move.color === this.#side) + 1;
  }

  #takeBack(): void {
    this.chess.takeback(this.#pliesToTakeBack());
    this.step("last");
    this.resetKey++;
    this.edited();
  }

  #headline(): string {
    const status = this.chess.getStatus();
    const isUsersTurn = this.turn === this.#side;
    if (this.#isLive) return isUsersTurn ? text.play.yourMove : text.play.thinking;
    if (status === "checkmate") return isUsersTurn ? text.play.lost : text.play.won;
    return text.endings[status] || text.play.browsing;
  }

  #offer() {
    const side = this.#side;
    if (this.turn === side) return this.legalMoves();
    return { side, moves: null, premoves: offeredMoves(this.chess.getPremoveDestinations(), side) };
  }

  protected present() {
    return {
      facing: this.#side,
      play: this.#isLive ? this.#offer() : null,
      panel: (
        <>
          <Status
            tone={this.#isLive ? this.turn : undefined}
            headline={this.#headline()}
            aside={this.#isLive && text.play.opponent(this.options.level)}
          />
          {this.moveTree()}
          <Controls>
            {this.flipButton()}
            <Button icon="restart" label={text.play.restart} onPress={() => this.open()} />
            <Button
              icon="takeback"
              label={text.play.takeback}
              disabled={this.#pliesToTakeBack() === 0}
              onPress={() => this.#takeBack()}
            />
            {this.stepButtons("short")}
          </Controls>
        </>
      ),
    };
  }
}

import { createChess } from "jackdaw-chess";
import type { Chess, Move, MoveInput, ReviewedMove } from "jackdaw-chess";
import { offeredMoves } from "../../board";
import { cueMove } from "../platform/feedback";
import { useSettings } from "../settings/store";
import { readBook } from "../storage/book";
import { notationOf } from "../storage/record";
import type { GameFields, GameRecord } from "../storage/record";
import { text } from "../text";
import { showToast } from "../ui/toast";
import { gameFields } from "./new-record";
import { allPositions, currentPosition } from "./position";
import { GameSession } from "./session";
import { userColor } from "./setup";
import { dropPendingInput, useGame } from "./store";

export class ChessSession extends GameSession<Chess> {
  /** The coach's verdict on the user's last move, until it has been acted on. The computer and clocks wait. */
  #verdict: Promise<ReviewedMove | null> | null = null;

  static async create(record: GameRecord): Promise<ChessSession> {
    // Storage that fails shows at the next save; the game can go on with the built-in book.
    const ownBook = record.opponent.kind === "computer" ? readBook().catch(() => undefined) : undefined;
    const [chess, book] = await Promise.all([createChess(), ownBook]);
    if (book) chess.loadBook(book.bytes);
    return new ChessSession(chess, record);
  }

  /** The user's move. */
  move(input: MoveInput): void {
    if (this.isComputersTurn() || this.record.paused) return;
    const coached = this.record.opponent.kind === "computer" && useSettings.getState().coach;
    const move = coached && this.game.previewMove(input);
    // An engine that fails shows when the computer is to move.
    this.#verdict = move ? this.game.judgeMove(move.uci).catch(() => null) : null;
    this.#play(input);
  }

  /** Lets a blunder stand. */
  playOn(): void {
    this.#dismissCoach();
    this.settle();
  }

  /** To the computer. */
  offerDraw(): void {
    const { opponent } = this.record;
    if (opponent.kind !== "computer") return;
    const answer = (accepted: boolean) => {
      if (accepted) return this.agreeDraw();
      showToast(text.play.drawDeclined);
      this.settle();
    };
    const consider = (signal: AbortSignal) => this.game.acceptsDraw(opponent.color, { signal });
    this.job.start("considering", consider, answer, this.resettle);
  }

  requestHint(): void {
    if (this.isComputersTurn()) return;
    useGame.setState({ viewedPly: null });
    const { hint } = useGame.getState();
    if (hint) return useGame.setState({ hint: { ...hint, whole: true } });
    const search = (signal: AbortSignal) => this.game.getHint({ signal });
    const show = (move: Move | null) => useGame.setState({ hint: move && { move, whole: false } });
    this.job.start("hinting", search, show, this.resettle);
  }

  protected read(record: GameRecord): boolean {
    if (!this.game.loadPGN(notationOf(record))) return false;
    this.#dismissCoach();
    const moves = this.game.getHistory();
    useGame.setState({ moves, positions: allPositions(this.game, moves.length) });
    return true;
  }

  protected fields(): GameFields {
    return gameFields(this.game);
  }

  protected canUndo(): boolean {
    return this.#pliesSinceUsersTurn() <= this.game.getPly();
  }

  protected undo(): void {
    const plies = this.#pliesSinceUsersTurn();
    this.game.takeback(plies);
    this.#dismissCoach();
    useGame.setState(({ moves, positions }) => ({
      moves: moves.slice(0, -plies),
      positions: positions.slice(0, -plies),
    }));
  }

  protected proceed(going: boolean): void {
    this.time.setRunning(going && !this.#verdict);
    if (going && this.#verdict) this.#hearCoach(this.#verdict);
    else if (going)
      this.thinkIfComputersTurn(
        (limits) => this.game.getComputerMove(limits),
        (move) => move && this.#play(move.uci),
      );
    useGame.setState({ play: this.#boardPlay() });
  }

  #play(input: MoveInput): void {
    const move = !this.isOver() && this.game.move(input);
    if (!move) return;
    this.time.afterMove(this.game.getTurn(), (now) => this.game.clock.press(now));
    const position = currentPosition(this.game);
    useGame.setState(({ moves, positions }) => ({
      moves: [...moves, move],
      positions: [...positions, position],
    }));
    cueMove(move);
    this.commit();
  }

  #hearCoach(verdict: Promise<ReviewedMove | null>): void {
    const advise = (judged: ReviewedMove | null) => {
      if (judged?.label !== "blunder") return this.playOn();
      dropPendingInput();
      useGame.setState({ blunder: judged });
    };
    this.job.start("thinking", () => verdict, advise, this.resettle);
  }

  #dismissCoach(): void {
    this.#verdict = null;
    useGame.setState({ blunder: null });
  }

  #boardPlay() {
    if (this.game.getOutcome() || this.record.paused) return null;
    const side = userColor(this.record.opponent) ?? this.game.getTurn();
    return this.isComputersTurn()
      ? { side, moves: null, premoves: offeredMoves(this.game.getPremoveDestinations(), side) }
      : { side, moves: offeredMoves(this.game.getDestinations(), side) };
  }

  #pliesSinceUsersTurn(): number {
    return this.record.opponent.kind === "computer" && !this.isComputersTurn() ? 2 : 1;
  }
}

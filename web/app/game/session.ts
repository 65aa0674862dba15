import type { Chess, Color, Move, MoveInput, ReviewedMove } from "jackdaw-chess";
import { offeredMoves } from "../../board";
import { cue, cueMove } from "../platform/feedback";
import { useSettings } from "../settings/store";
import type { GameRecord } from "../storage/record";
import { saveGame } from "../storage/saver";
import { text } from "../text";
import { showToast } from "../ui/toast";
import { chooseMove, EngineJob } from "./computer";
import { gameFields } from "./new-record";
import { allPositions, currentPosition } from "./position";
import { userColor } from "./setup";
import { dropPendingInput, useGame } from "./store";
import { Timekeeper } from "./timekeeper";

/** Endings that no move caused, and so that no takeback undoes. */
const FINAL_REASONS = ["resignation", "agreement", "timeout"];

/** The open game. Every action changes the library's game, saves it, and lets the clock and computer follow. */
export class GameSession {
  readonly #chess: Chess;
  readonly #time: Timekeeper;
  readonly #job = new EngineJob();
  readonly #resettle = () => this.#settle();
  #record: GameRecord;
  /** The coach's verdict on the user's last move, until it has been acted on. The computer and clocks wait. */
  #verdict: Promise<ReviewedMove | null> | null = null;

  /** Takes over `chess`. Nothing happens until {@link load} has succeeded. */
  constructor(chess: Chess, record: GameRecord) {
    this.#chess = chess;
    this.#record = record;
    this.#time = new Timekeeper(chess.clock, () => this.#record, this.#resettle);
  }

  get record(): GameRecord {
    return this.#record;
  }

  /** Shows a stored state of this game; `false` if its PGN does not load. */
  load(record: GameRecord): boolean {
    if (!this.#chess.loadPGN(record.pgn)) return false;
    this.#record = record;
    this.#dismissCoach();
    this.#time.restore();
    const moves = this.#chess.getHistory();
    const positions = allPositions(this.#chess, moves.length);
    useGame.setState({ live: true, moves, positions, viewedPly: null, hint: null });
    this.#settle();
    return true;
  }

  /** The user's move. */
  move(input: MoveInput): void {
    if (this.#isComputersTurn() || this.#record.paused) return;
    const coached = this.#record.opponent.kind === "computer" && useSettings.getState().coach;
    const move = coached && this.#chess.previewMove(input);
    // An engine that fails shows when the computer is to move.
    this.#verdict = move ? this.#chess.judgeMove(move.uci).catch(() => null) : null;
    this.#play(input);
  }

  /** Lets a blunder stand. */
  playOn(): void {
    this.#dismissCoach();
    this.#settle();
  }

  takeBack(): void {
    const plies = this.#takebackPlies();
    if (plies === 0 || !this.#chess.takeback(plies)) return;
    this.#dismissCoach();
    this.#time.afterTakeback(this.#chess.getTurn());
    dropPendingInput();
    useGame.setState(({ moves, positions }) => ({
      moves: moves.slice(0, -plies),
      positions: positions.slice(0, -plies),
      viewedPly: null,
    }));
    this.#commit();
  }

  resign(side: Color): void {
    this.#chess.resign(side);
    this.#commit();
  }

  /** Two players have agreed by now; the computer has yet to. */
  offerDraw(): void {
    const { opponent } = this.#record;
    const answer = (accepted: boolean) => {
      if (accepted) {
        this.#chess.agreeDraw();
        this.#commit();
      } else {
        showToast(text.play.drawDeclined);
        this.#settle();
      }
    };
    if (opponent.kind === "human") return answer(true);
    const consider = (signal: AbortSignal) => this.#chess.acceptsDraw(opponent.color, { signal });
    this.#job.start("considering", consider, answer, this.#resettle);
  }

  requestHint(): void {
    if (this.#isComputersTurn()) return;
    useGame.setState({ viewedPly: null });
    const { hint } = useGame.getState();
    if (hint) return useGame.setState({ hint: { ...hint, whole: true } });
    const search = (signal: AbortSignal) => this.#chess.getHint({ signal });
    const show = (move: Move | null) => useGame.setState({ hint: move && { move, whole: false } });
    this.#job.start("hinting", search, show, this.#resettle);
  }

  setPaused(paused: boolean): void {
    this.#commit({ paused });
  }

  retryEngine(): void {
    useGame.setState({ engineFailed: false });
    if (this.#isComputersTurn()) this.#settle();
    else this.requestHint();
  }

  onVisibilityChange(): void {
    // Another tab may have spent some of the time while this one's clock stood still.
    if (!this.#chess.clock.getRunning()) this.#time.restore();
    this.#settle();
  }

  close(): void {
    this.#job.cancel();
    this.#time.setRunning(false);
    this.#chess.dispose();
  }

  /** Brings the clock, the screen and the computer into line with the game. */
  #settle(): void {
    if (this.#endOnFlag()) return;
    const { opponent, paused } = this.#record;
    const waitsForEngine = this.#isComputersTurn() && useGame.getState().engineFailed;
    const away = opponent.kind === "computer" && document.hidden;
    const going = !this.#chess.getOutcome() && !paused && !away && !waitsForEngine;
    this.#job.cancel();
    this.#time.setRunning(going && !this.#verdict);
    if (going && this.#verdict) this.#hearCoach(this.#verdict);
    else if (going) this.#thinkIfComputersTurn();
    useGame.setState({
      record: this.#record,
      play: this.#boardPlay(),
      canTakeBack: this.#takebackPlies() > 0,
      clock: this.#time.read(),
    });
  }

  #play(input: MoveInput): void {
    if (this.#chess.getOutcome() || this.#endOnFlag()) return;
    const move = this.#chess.move(input);
    if (!move) return;
    this.#time.afterMove(this.#chess.getTurn());
    const position = currentPosition(this.#chess);
    useGame.setState(({ moves, positions }) => ({
      moves: [...moves, move],
      positions: [...positions, position],
    }));
    cueMove(move);
    this.#commit();
  }

  #commit(change?: Pick<GameRecord, "paused">): void {
    const before = this.#record;
    const fields = gameFields(this.#chess);
    if (fields.summary.outcome && !before.summary.outcome) cue("end");
    this.#record = {
      ...before,
      ...fields,
      ...change,
      clock: this.#time.save(),
      revision: before.revision + 1,
    };
    void saveGame(this.#record);
    useGame.setState({ hint: null });
    this.#settle();
  }

  #hearCoach(verdict: Promise<ReviewedMove | null>): void {
    const advise = (judged: ReviewedMove | null) => {
      if (judged?.label !== "blunder") return this.playOn();
      dropPendingInput();
      useGame.setState({ blunder: judged });
    };
    this.#job.start("thinking", () => verdict, advise, this.#resettle);
  }

  #dismissCoach(): void {
    this.#verdict = null;
    useGame.setState({ blunder: null });
  }

  #endOnFlag(): boolean {
    const side = this.#chess.getOutcome() ? null : this.#time.flagged();
    if (!side) return false;
    this.#chess.flag(side);
    this.#commit();
    return true;
  }

  #isComputersTurn(): boolean {
    const { opponent } = this.#record;
    return opponent.kind === "computer" && opponent.color === this.#chess.getTurn();
  }

  #thinkIfComputersTurn(): void {
    const { opponent } = this.#record;
    if (opponent.kind !== "computer" || !this.#isComputersTurn()) return;
    const time = this.#time.save();
    const clock = time
      ? {
          remainingMs: time.remainingMs[opponent.color],
          incrementMs: time.control[opponent.color].incrementMs,
        }
      : undefined;
    const search = (signal: AbortSignal) => chooseMove(this.#chess, opponent.strength, clock, signal);
    this.#job.start("thinking", search, (move) => move && this.#play(move.uci), this.#resettle);
  }

  #boardPlay() {
    if (this.#chess.getOutcome() || this.#record.paused) return null;
    const side = userColor(this.#record.opponent) ?? this.#chess.getTurn();
    return this.#isComputersTurn()
      ? { side, moves: null, premoves: offeredMoves(this.#chess.getPremoveDestinations(), side) }
      : { side, moves: offeredMoves(this.#chess.getDestinations(), side) };
  }

  /** Back to the user's previous turn; 0 if there is none. */
  #takebackPlies(): number {
    if (FINAL_REASONS.includes(this.#chess.getOutcome()?.reason ?? "")) return 0;
    const plies = this.#record.opponent.kind === "computer" && !this.#isComputersTurn() ? 2 : 1;
    return plies <= this.#chess.getPly() ? plies : 0;
  }
}

import type { Clock, Color } from "jackdaw-chess";
import { cue } from "../platform/feedback";
import { makeRecord } from "../storage/record";
import type { GameFields, GameOutcome, GameRecord } from "../storage/record";
import { saveGame } from "../storage/saver";
import { chooseMove, EngineJob } from "./computer";
import type { Limits } from "./computer";
import { dropPendingInput, useGame } from "./store";
import { Timekeeper } from "./timekeeper";

/** Endings that no move caused, and so that no takeback undoes. */
const FINAL_REASONS = ["resignation", "agreement", "timeout"];

/** What the library's games of chess and of Arcane Chess have in common. */
interface LibraryGame {
  readonly clock: Clock;
  getTurn(): Color;
  getOutcome(): GameOutcome | null;
  getLastError(): string;
  resign(side: Color): unknown;
  agreeDraw(): unknown;
  flag(side: Color): unknown;
  dispose(): void;
}

/** The open game. Every action changes the library's game, saves it, and lets the clock and computer follow. */
export abstract class GameSession<Game extends LibraryGame = LibraryGame> {
  protected readonly game: Game;
  protected readonly time: Timekeeper;
  protected readonly job = new EngineJob();
  protected readonly resettle = () => this.settle();
  #record: GameRecord;

  /** Takes over `game`. Nothing happens until {@link load} has succeeded. */
  constructor(game: Game, record: GameRecord) {
    this.game = game;
    this.#record = record;
    this.time = new Timekeeper(game.clock, () => this.#record, this.resettle);
  }

  /** Loads a record's text and draws its moves; `false`, with nothing changed, if it does not load. */
  protected abstract read(record: GameRecord): boolean;
  protected abstract fields(): GameFields;
  /** Whether the user has a turn to go back to. */
  protected abstract canUndo(): boolean;
  protected abstract undo(): void;
  /** Runs or stops the clock, starts what the engine has to do, and draws what the user may do. */
  protected abstract proceed(going: boolean): void;
  abstract requestHint(): void;

  get record(): GameRecord {
    return this.#record;
  }

  /** Why the last load failed. */
  get fault(): string {
    return this.game.getLastError();
  }

  /** Shows a stored state of this game; `false` if its text does not load. */
  load(record: GameRecord): boolean {
    if (!this.read(record)) return false;
    this.#record = record;
    this.time.restore();
    useGame.setState({ live: true, viewedPly: null, hint: null });
    this.settle();
    return true;
  }

  takeBack(): void {
    if (!this.#canTakeBack()) return;
    dropPendingInput();
    useGame.setState({ viewedPly: null });
    this.undo();
    this.time.afterTakeback(this.game.getTurn());
    this.commit();
  }

  resign(side: Color): void {
    this.game.resign(side);
    this.commit();
  }

  agreeDraw(): void {
    this.game.agreeDraw();
    this.commit();
  }

  setPaused(paused: boolean): void {
    this.commit(paused);
  }

  retryEngine(): void {
    useGame.setState({ engineFailed: false });
    if (this.isComputersTurn()) this.settle();
    else this.requestHint();
  }

  onVisibilityChange(): void {
    // Another tab may have spent some of the time while this one's clock stood still.
    if (!this.game.clock.getRunning()) this.time.restore();
    this.settle();
  }

  /** Closes a game that the user has walked away from. */
  leave(): void {
    const { opponent, clock, paused, summary } = this.#record;
    // Two players' time, a draft's too, would otherwise go on in any other tab that shows the game.
    if (opponent.kind === "human" && clock?.turn && !paused && !summary.outcome) this.setPaused(true);
    this.close();
  }

  close(): void {
    this.job.cancel();
    this.time.setRunning(false);
    this.dispose();
  }

  /** In place of {@link close}, for a session that was never loaded. */
  dispose(): void {
    this.game.dispose();
  }

  /** Brings the clock, the screen and the computer into line with the game. */
  protected settle(): void {
    if (this.#endOnFlag()) return;
    const { opponent, paused } = this.#record;
    const waitsForEngine = this.isComputersTurn() && useGame.getState().engineFailed;
    const away = opponent.kind === "computer" && document.hidden;
    this.job.cancel();
    this.proceed(!this.game.getOutcome() && !paused && !away && !waitsForEngine);
    useGame.setState({ record: this.#record, canTakeBack: this.#canTakeBack(), clock: this.time.read() });
  }

  protected commit(paused = this.#record.paused): void {
    const { id, revision, opponent, summary } = this.#record;
    const fields = this.fields();
    if (fields.summary.outcome && !summary.outcome) cue("end");
    this.#record = makeRecord(fields, {
      id,
      revision: revision + 1,
      opponent,
      clock: this.time.save(),
      paused,
    });
    void saveGame(this.#record);
    useGame.setState({ hint: null });
    this.settle();
  }

  /** Whether a move comes too late. It ends the game if a flag has fallen. */
  protected isOver(): boolean {
    return this.game.getOutcome() !== null || this.#endOnFlag();
  }

  protected isComputersTurn(): boolean {
    const { opponent } = this.#record;
    return opponent.kind === "computer" && opponent.color === this.game.getTurn();
  }

  protected thinkIfComputersTurn<Move>(
    search: (limits: Limits) => Promise<Move>,
    play: (move: Move) => void,
  ): void {
    const { opponent } = this.#record;
    if (opponent.kind !== "computer" || !this.isComputersTurn()) return;
    const time = this.time.save();
    const clock = time
      ? {
          remainingMs: time.remainingMs[opponent.color],
          incrementMs: time.control[opponent.color].incrementMs,
        }
      : undefined;
    const choose = (signal: AbortSignal) => chooseMove(search, opponent.strength, clock, signal);
    this.job.start("thinking", choose, play, this.resettle);
  }

  #endOnFlag(): boolean {
    const side = this.game.getOutcome() ? null : this.time.flagged();
    if (!side) return false;
    this.game.flag(side);
    this.commit();
    return true;
  }

  #canTakeBack(): boolean {
    const final = FINAL_REASONS.includes(this.game.getOutcome()?.reason ?? "");
    return !final && this.#record.opponent.kind !== "online" && this.canUndo();
  }
}

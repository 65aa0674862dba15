import { NAG_SIGNS } from "jackdaw-chess";
import type { Chess, Color, GameTree, Move, MoveInput, NodeId, PgnGame, TreeNode } from "jackdaw-chess";
import type { KeyboardEvent, ReactNode } from "react";
import { MoveTree } from "../../board/MoveTree";
import { offeredMoves } from "../../board/offered-moves";
import type { AttributeName } from "../attributes";
import type { StepTarget } from "../Frame";
import type { Options } from "../options";
import { Chooser } from "../panel/Chooser";
import { Button, StepButtons } from "../panel/Controls";
import { text } from "../panel/text";
import type { Scene } from "../scene";
import { messageOf } from "../stage";
import type { Stage } from "../stage";
import type { BoardPosition } from "../types";

const VARIATION_KEYS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** What the modes share: one game of a file, a cursor in it, and the parts of the panel. */
export abstract class Mode {
  protected tree: GameTree = {};
  /** The node that the game opened at, to which the author's arrows and marks belong. */
  protected opening: NodeId = 0;
  /** A fault that leaves the board of some use: a broken game among others, or an engine that failed. */
  protected fault: { message: string; canRetry: boolean } | null = null;
  protected resetKey = 0;
  #work = new AbortController();

  constructor(
    protected readonly stage: Stage,
    protected readonly chess: Chess,
    protected readonly games: readonly PgnGame[],
    public options: Options,
  ) {}

  /** Sets the mode up for the game that has just been loaded. */
  protected abstract begin(): void;
  /** The mode's own part of the scene. */
  protected abstract present(): Partial<Scene>;
  /** The user's move, which the board has found among those offered. */
  move?(move: MoveInput): void;
  /** Starts what the position calls for. It runs only in sight, and the signal aborts at any change. */
  protected work?(signal: AbortSignal): Promise<void>;

  get position(): BoardPosition {
    return { fen: this.chess.getFEN(), ply: this.chess.getPly() };
  }

  get pgn(): string {
    return this.chess.getPGN();
  }

  protected get node(): TreeNode {
    return this.tree[this.chess.getCursor()] ?? this.chess.getNode(0);
  }

  protected get turn(): Color {
    return this.chess.getTurn();
  }

  /** Where the game stands in its file, as events report it. */
  protected get place() {
    return { game: this.options.game, games: Math.max(this.games.length, 1) };
  }

  /** Opens the game that the options name. Throws if they name none that can be shown. */
  open(): void {
    if (Object.keys(this.tree).length > 0) this.resetKey++;
    this.#loadGame();
    this.begin();
    this.opening = this.chess.getCursor();
    this.edited();
    this.stage.emit("ready", this.place);
  }

  reconfigure(options: Options, touched: ReadonlySet<AttributeName>): void {
    const before = this.options;
    this.options = options;
    if (before.game !== options.game || this.reopensFor(touched)) this.open();
    else if (touched.has("ply")) this.#followPly();
    else this.resume();
  }

  protected reopensFor(touched: ReadonlySet<AttributeName>): boolean {
    return touched.has("game");
  }

  step(target: StepTarget): void {
    const { chess } = this;
    if (target === "previous") this.#visit(() => chess.back());
    else if (target === "next") this.#visit(() => chess.forward());
    else this.#visit(() => chess.goToMove(Math.min(target === "last" ? Infinity : target, this.#plies) - 1));
  }

  /** Ends the work in hand and starts what is due now. */
  resume(): void {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    if (this.fault?.canRetry) this.fault = null;
    this.stage.redraw();
    if (!this.stage.inSight) return;
    this.work?.(signal).catch((error: unknown) => {
      if (!signal.aborted) this.#reportFault(messageOf(error), true);
    });
  }

  scene(): Scene {
    const { chess, node, options } = this;
    const own = this.present();
    const isOpening = node.id === this.opening;
    return {
      position: chess.getFEN(),
      facing: options.side ?? "white",
      lastMove: node.san === "--" ? null : chess.getLastMove(),
      check: chess.getCheckSquare(),
      resetKey: this.resetKey,
      ...own,
      arrows: [...(own.arrows ?? node.arrows), ...(isOpening ? options.arrows : [])],
      circles: [...(own.circles ?? node.circles), ...(isOpening ? options.marks : [])],
      panel: (
        <>
          {this.games.length > 1 && (
            <Chooser games={this.games} game={options.game} onChoose={(game) => this.choose(game)} />
          )}
          {this.fault && (
            <p className="fault" role="alert">
              {this.fault.message}
              {this.fault.canRetry && <Button label={text.tryAgain} onPress={() => this.resume()} />}
            </p>
          )}
          {own.panel}
        </>
      ),
    };
  }

  dispose(): void {
    this.#work.abort();
    this.chess.dispose();
  }

  protected choose(game: number): void {
    // The others were meant for the game that the author chose.
    Object.assign(this.stage.element, { game, ply: null, arrows: null, marks: null });
  }

  /** Goes to the half-move that the author asked for. */
  protected goToPly(fallback: number | "last"): void {
    const asked = this.options.ply ?? fallback;
    const ply = asked === "last" ? this.#plies : asked;
    if (ply > this.#plies) throw new Error(text.errors.noSuchPly(ply, this.#plies));
    this.chess.goToMove(ply - 1);
  }

  /** To be called when the tree has changed. */
  protected edited(): void {
    this.tree = this.chess.getTree();
    this.resume();
  }

  protected reportMove(move: Move, by: "user" | "opponent"): void {
    this.stage.emit("move", { ...move, by });
  }

  protected legalMoves() {
    return { side: this.turn, moves: offeredMoves(this.chess.getDestinations(), this.turn) };
  }

  protected moveTree(result?: string): ReactNode {
    return (
      <div className="body" part="moves" onKeyDown={(event) => this.#changeVariation(event)}>
        <MoveTree
          tree={this.tree}
          current={this.node.id}
          label={text.moves}
          signs={NAG_SIGNS}
          result={result}
          onSelect={(id) => this.#visit(() => this.chess.goToNode(id))}
        />
        <div className="jd-spoken" aria-live="polite">
          {this.stage.element.matches(":focus-within") && text.spoken(this.node)}
        </div>
      </div>
    );
  }

  protected stepButtons(length: "short" | "full"): ReactNode {
    const { id, children } = this.node;
    return (
      <StepButtons
        atStart={id === 0}
        atEnd={children.length === 0}
        short={length === "short"}
        onStep={(target) => this.step(target)}
      />
    );
  }

  protected flipButton(): ReactNode {
    return <Button icon="flip" label={text.flip} onPress={() => this.stage.element.flip()} />;
  }

  get #plies(): number {
    return this.chess.getHistory().length;
  }

  /** Up and down go round the alternatives to the current move. */
  #changeVariation(event: KeyboardEvent): void {
    const direction = VARIATION_KEYS[event.key];
    const { id, parent } = this.node;
    const siblings = this.tree[parent ?? -1]?.children ?? [];
    if (!direction || siblings.length < 2) return;
    event.preventDefault();
    this.#visit(() =>
      this.chess.goToNode(siblings.at((siblings.indexOf(id) + direction) % siblings.length) ?? id),
    );
  }

  #followPly(): void {
    this.#visit(() => this.goToPly(0));
    this.opening = this.chess.getCursor();
    this.resume();
  }

  #visit(moveCursor: () => void): void {
    const before = this.chess.getCursor();
    moveCursor();
    if (this.chess.getCursor() === before) return;
    this.resetKey++;
    this.stage.emit("step", this.position);
    this.resume();
  }

  #reportFault(message: string, canRetry: boolean): void {
    this.fault = { message, canRetry };
    this.stage.emit("error", { message });
    this.stage.redraw();
  }

  #loadGame(): void {
    const { chess, games } = this;
    const { fen, game } = this.options;
    const entry = games[game - 1];
    this.fault = null;
    if (game > this.place.games) throw new Error(text.errors.noSuchGame(game, this.place.games));
    if (!fen) chess.reset();
    else if (!chess.loadFEN(fen)) throw new Error(text.errors.badFen(chess.getLastError()));
    if (!entry) return;
    if (fen) {
      // The file was checked from the standard start, so what was found wrong with it says nothing.
      if (!chess.loadPGNFromHere(entry.pgn)) throw new Error(text.errors.badMoves(chess.getLastError()));
      return;
    }
    if (entry.error && games.length === 1) throw new Error(text.errors.badPgn(entry.error));
    // One broken game must not take the chooser away from the others.
    chess.salvagePGN(entry.pgn);
    if (entry.error) this.#reportFault(text.errors.badPgn(entry.error), false);
  }
}

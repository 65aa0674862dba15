import { createArcane } from "jackdaw-chess";
import type { Arcane, ArcaneAction, PlayedAction } from "jackdaw-chess";
import type { Limits } from "../../game/computer";
import { GameSession } from "../../game/session";
import { userColor } from "../../game/setup";
import { useGame } from "../../game/store";
import { notationOf } from "../../storage/record";
import type { GameFields, GameRecord } from "../../storage/record";
import { showToast } from "../../ui/toast";
import { arcaneFields } from "../record";
import { arcaneText } from "../text";
import { readView } from "../view";
import { DraftWindow } from "./draft-window";
import { NO_ARCANE, useArcane } from "./store";

const HINT_MS = 700;
/** The computer takes no more than this share of a draft's window. */
const WINDOW_SHARE = 1 / 4;

export class ArcaneSession extends GameSession<Arcane> {
  readonly #window = new DraftWindow(this.record.id);

  static async create(record: GameRecord): Promise<ArcaneSession> {
    return new ArcaneSession(await createArcane(), record);
  }

  /** The user's move, cast or draft. */
  act(action: ArcaneAction): void {
    if (!this.isComputersTurn() && !this.record.paused) this.#play(action);
  }

  requestHint(): void {
    if (this.isComputersTurn()) return;
    useGame.setState({ viewedPly: null });
    const search = (signal: AbortSignal) => this.game.getBestAction({ ms: HINT_MS, signal });
    const show = (action: ArcaneAction) => useArcane.setState({ hint: this.game.preview(action) });
    this.job.start("hinting", search, show, this.resettle);
  }

  override close(): void {
    this.#window.stop();
    super.close();
    useArcane.setState(NO_ARCANE);
  }

  protected read(record: GameRecord): boolean {
    if (!this.game.loadGame(notationOf(record))) return false;
    this.#draw();
    return true;
  }

  protected fields(): GameFields {
    return arcaneFields(this.game);
  }

  protected canUndo(): boolean {
    return this.#usersLastAction() !== undefined;
  }

  /** A draft that has just been made goes back by itself. */
  protected undo(): void {
    const last = this.#usersLastAction();
    if (last?.kind === "draft") this.game.undo();
    else if (last) this.game.takeback(last.color);
    this.#window.renew();
  }

  protected override commit(paused?: boolean): void {
    this.#draw();
    super.commit(paused);
  }

  protected proceed(going: boolean): void {
    const { draft, ply } = this.game.getSnapshot();
    const timedDraft = going && this.record.clock ? draft : null;
    this.#window.stop();
    this.time.setRunning(going && !draft);
    const draftDeadline =
      timedDraft && !this.isComputersTurn()
        ? this.#window.run(ply, timedDraft.windowMs, () => {
            showToast(arcaneText.draft.timedOut);
            this.#play(timedDraft.defaultAction);
          })
        : null;
    useArcane.setState({ draftDeadline });
    if (!going) return;
    const search = (limits: Limits) =>
      this.game.getBestAction(timedDraft ? { ...limits, ms: timedDraft.windowMs * WINDOW_SHARE } : limits);
    this.thinkIfComputersTurn(search, (action) => this.#play(action));
  }

  #play(action: ArcaneAction): void {
    if (this.isOver() || !this.game.play(action)) return;
    this.#window.renew();
    this.time.afterMove(this.game.getTurn(), (now) => this.game.clock.follow(now));
    this.commit();
  }

  #draw(): void {
    useArcane.setState(({ view }) => ({ view: readView(this.game, view), hint: null }));
  }

  #usersLastAction(): PlayedAction | undefined {
    const user = userColor(this.record.opponent);
    return this.game.getHistory().findLast(({ color }) => color === (user ?? color));
  }
}

import { createRoot } from "react-dom/client";
import type { Root } from "react-dom/client";
import boardCss from "../board/board.css?inline";
import { START_PLACEMENT } from "../board/placement";
import type { Color } from "../board/types";
import type { AttributeName } from "./attributes";
import { Failure } from "./Failure";
import { Frame } from "./Frame";
import type { StepTarget } from "./Frame";
import frameCss from "./frame.css?inline";
import type { Mode } from "./modes/mode";
import { readOptions } from "./options";
import type { Options } from "./options";
import { sceneBeforeRules, sceneOnPaper } from "./scene";
import { watchSight } from "./sight";
import { styleSheet } from "./style-sheet";
import type { BoardEventDetails, BoardPosition, JackdawBoardElement } from "./types";

/** A change to one of these loads the game afresh. */
const SOURCE_OPTIONS = ["mode", "fen", "pgn", "src"] as const;

const baseSheet = styleSheet(boardCss, frameCss);
const gameSheet = styleSheet(":host{--natural-width:720px}");

/** Kept, since importing it again would take until after the page has been printed. */
let modes: typeof import("./modes/start") | undefined;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** An element's life in a document: it reads the options, loads the mode when that is needed, and draws. */
export class Stage {
  options: Options | null = null;
  mode: Mode | null = null;
  inSight = false;
  orientation: Color = "white";

  readonly #root: Root;
  #failure: { message: string; canRetry: boolean } | null = null;
  /** Ends with the current game. */
  #life: AbortController | null = null;
  #loading: Promise<void> | null = null;
  #isPrinting = false;
  #drawPending = false;
  #disposed = false;

  constructor(
    readonly element: JackdawBoardElement,
    readonly shadow: ShadowRoot,
  ) {
    shadow.adoptedStyleSheets = [baseSheet];
    this.#root = createRoot(shadow);
  }

  get position(): BoardPosition | null {
    if (!this.options?.isDiagram) return this.mode?.position ?? null;
    return { fen: this.options.fen ?? START_PLACEMENT, ply: 0 };
  }

  /** Takes up the element's attributes and text. `touched` are those that were set, if only to the same value. */
  update(touched: ReadonlySet<AttributeName>): void {
    const before = this.options;
    try {
      const options = (this.options = readOptions(this.element));
      const isNewGame = !before || SOURCE_OPTIONS.some((name) => before[name] !== options[name]);
      if (isNewGame) this.#restart(options);
      else this.mode?.reconfigure(options, touched);
      this.#draw();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Resolves once the mode is loaded, or has failed. */
  async load(): Promise<void> {
    if (!this.#life || !this.options) return;
    const loading = (this.#loading ??= this.#loadMode(this.options, this.#life.signal));
    await loading;
    if (loading !== this.#loading) await this.load();
  }

  async step(target: StepTarget): Promise<void> {
    if (!this.mode) await this.load();
    this.mode?.step(target);
  }

  redraw(): void {
    if (this.#drawPending) return;
    this.#drawPending = true;
    queueMicrotask(() => {
      this.#drawPending = false;
      if (!this.#disposed) this.#draw();
    });
  }

  /** Listeners run after the board has finished what it is doing, so they may change it freely. */
  emit<Type extends keyof BoardEventDetails>(type: Type, detail: BoardEventDetails[Type]): void {
    // An "error" that reached the window would look like an uncaught exception.
    const bubbles = type !== "error";
    queueMicrotask(() =>
      this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles })),
    );
  }

  /** Shows a message in the board's place, until an attribute or the text changes, or the reader tries again. */
  fail(error: unknown, canRetry = false): void {
    this.#end();
    this.options = null;
    const message = messageOf(error);
    this.#failure = { message, canRetry };
    this.#draw();
    this.emit("error", { message });
  }

  dispose(): void {
    this.#disposed = true;
    this.#end();
    this.#root.unmount();
  }

  #end(): void {
    this.#life?.abort();
    this.mode?.dispose();
    this.#life = this.#loading = this.mode = this.#failure = null;
    this.inSight = false;
  }

  #restart({ isDiagram }: Options): void {
    this.#end();
    this.shadow.adoptedStyleSheets = isDiagram ? [baseSheet] : [baseSheet, gameSheet];
    if (isDiagram) return this.emit("ready", { game: 1, games: 1 });
    const { signal } = (this.#life = new AbortController());
    const onSight = (inSight: boolean) => {
      this.inSight = inSight;
      if (inSight) void this.load();
      this.mode?.resume();
    };
    watchSight(this.element, onSight, signal);
    addEventListener("beforeprint", () => this.#setPrinting(true), { signal });
    addEventListener("afterprint", () => this.#setPrinting(false), { signal });
  }

  #setPrinting(isPrinting: boolean): void {
    this.#isPrinting = isPrinting;
    if (this.mode) return;
    this.#draw();
    void this.load();
  }

  async #loadMode(options: Options, signal: AbortSignal): Promise<void> {
    try {
      modes ??= await import("./modes/start");
      await modes.startMode(this, options, signal);
    } catch (error) {
      // Until there is a mode, what has failed is a download.
      if (!signal.aborted) this.fail(error, !this.mode);
    }
  }

  #draw(): void {
    const { options } = this;
    if (!options) {
      const { message = "", canRetry } = this.#failure ?? {};
      const onRetry = canRetry ? () => this.update(new Set()) : null;
      this.#root.render(<Failure message={message} theme={this.element.theme} onRetry={onRetry} />);
      return;
    }
    const scene = this.mode?.scene() ?? (this.#isPrinting ? sceneOnPaper : sceneBeforeRules)(options);
    this.orientation = options.orientation ?? scene.facing ?? "white";
    this.#root.render(
      <Frame
        options={options}
        scene={scene}
        orientation={this.orientation}
        onMove={({ from, to, promoteTo }) => this.mode?.move?.({ from, to, promotion: promoteTo })}
        onStep={(target) => void this.step(target)}
      />,
    );
  }
}

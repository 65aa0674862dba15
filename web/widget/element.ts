import { ATTRIBUTE_NAMES, readAttribute } from "./attributes";
import type { AttributeName } from "./attributes";
import type { StepTarget } from "./Frame";
import { isPosition } from "./options";
import { playingSide } from "./scene";
import { Stage } from "./stage";
import { text } from "./text";
import type { BoardMethods, JackdawBoardElement } from "./types";

export class BoardElement extends HTMLElement implements BoardMethods {
  static readonly observedAttributes = ATTRIBUTE_NAMES;

  static {
    for (const name of ATTRIBUTE_NAMES) {
      Object.defineProperty(this.prototype, name, {
        get(this: Element) {
          return readAttribute(this, name).value;
        },
        set(this: Element, value: string | number | boolean | null | undefined) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
  }

  readonly #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #textObserver = new MutationObserver(() => this.#schedule());
  #stage: Stage | null = null;
  /** The attributes set since the last update; `null` when none is due. */
  #touched: Set<AttributeName> | null = null;

  get position() {
    return this.#settle()?.position ?? null;
  }

  getPGN() {
    return this.#settle()?.mode?.pgn ?? null;
  }

  next() {
    return this.#step("next");
  }

  previous() {
    return this.#step("previous");
  }

  async goTo(ply: number | "last") {
    if (ply !== "last" && !(Number.isInteger(ply) && ply >= 0)) {
      throw new RangeError(text.badValue("ply", text.expected.ply, String(ply)));
    }
    return this.#step(ply);
  }

  flip() {
    const stage = this.#settle();
    if (stage?.options?.mode === "play") this.setAttribute("side", playingSide(stage.options));
    const shown = stage?.orientation ?? this.getAttribute("orientation");
    this.setAttribute("orientation", shown === "black" ? "white" : "black");
  }

  async load(source: string) {
    for (const name of ["fen", "pgn", "src", "game", "ply"]) this.removeAttribute(name);
    this.replaceChildren();
    this.setAttribute(isPosition(source) ? "fen" : "pgn", source);
    // Even the same game starts again.
    if (this.#stage) this.#stage.options = null;
    const stage = this.#settle();
    await stage?.load();
    return Boolean(stage?.options);
  }

  connectedCallback() {
    // A property that was set before the element was defined hides the accessor.
    for (const name of ATTRIBUTE_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#schedule();
  }

  disconnectedCallback() {
    this.#schedule();
  }

  attributeChangedCallback(name: AttributeName) {
    this.#schedule().add(name);
  }

  async #step(target: StepTarget) {
    await this.#settle()?.step(target);
  }

  /** Changes made together are taken up together, and a board that is only moved keeps its game. */
  #schedule(): Set<AttributeName> {
    if (!this.#touched) queueMicrotask(() => this.#settle());
    return (this.#touched ??= new Set());
  }

  /** Takes up any changes now. */
  #settle(): Stage | null {
    if (this.#textObserver.takeRecords().length > 0) this.#schedule();
    const touched = this.#touched;
    this.#touched = null;
    if (!touched) return this.#stage;

    if (!this.isConnected) {
      this.#textObserver.disconnect();
      this.#stage?.dispose();
      return (this.#stage = null);
    }
    if (!this.#stage) {
      this.#textObserver.observe(this, { childList: true, characterData: true, subtree: true });
      this.#stage = new Stage(this as HTMLElement as JackdawBoardElement, this.#shadow);
    }
    this.#stage.update(touched);
    return this.#stage;
  }
}

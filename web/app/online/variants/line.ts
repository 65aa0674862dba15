// The page's own copy of the rules draws the game and offers its moves. It decides nothing: the server does.
import type { Arcane, Chess } from "jackdaw-chess";
import type { GameFields } from "../../storage/record";

export interface LocalGame<View = unknown> {
  rules: Chess | Arcane;
  play(action: string): boolean;
  /** An action as the server spells it, since castling has two gestures. `undefined` if it is not legal. */
  spell(action: string): string | undefined;
  /** Call it after each action played or undone, with what it returned before. */
  read(previous?: View): View;
  fields(): GameFields;
  dispose(): void;
}

export function sharedLength(one: readonly string[], other: readonly string[]): number {
  const parting = one.findIndex((action, index) => action !== other[index]);
  return parting < 0 ? one.length : parting;
}

/** Keeps a local game at the end of a list of actions that grows, shrinks and changes. */
export class Line<View> {
  readonly #played: string[] = [];
  #view: View;

  constructor(readonly game: LocalGame<View>) {
    this.#view = game.read();
  }

  /** `length` falls short if the rules refuse an action. */
  follow(actions: readonly string[]): { view: View; length: number } {
    const shared = sharedLength(this.#played, actions);
    while (this.#played.length > shared) {
      this.#played.pop();
      this.game.rules.undo();
      this.#view = this.game.read(this.#view);
    }
    for (const action of actions.slice(shared)) {
      if (!this.game.play(action)) break;
      this.#played.push(action);
      this.#view = this.game.read(this.#view);
    }
    return { view: this.#view, length: this.#played.length };
  }
}

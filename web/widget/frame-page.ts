// The script of frame.html, which turns its address's fragment into a board's attributes.
import "./jackdaw-board";

const board = document.createElement("jackdaw-board");
const { observedAttributes } = board.constructor as unknown as { observedAttributes: string[] };

function readFragment(): void {
  const parameters = new URLSearchParams(location.hash.slice(1));
  for (const name of observedAttributes) board.setAttribute(name, parameters.get(name) ?? "");
}

readFragment();
addEventListener("hashchange", readFragment);
document.querySelector("main")?.append(board);

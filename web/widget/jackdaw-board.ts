import { BoardElement } from "./element";

export type * from "./types.js";

// A page may hold the script twice, from two addresses.
if (!customElements.get("jackdaw-board")) customElements.define("jackdaw-board", BoardElement);

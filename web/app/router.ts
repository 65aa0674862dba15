import { create } from "zustand";

export interface Route {
  /** The hash between "#/" and "?": "" for the home screen. */
  path: string;
  query: string;
}

function currentRoute(): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { path, query };
}

export const useRoute = create<Route>(currentRoute);

/** How many of the app's screens lie behind this one in the browser's history. Each entry notes its own. */
const notedDepth = () => (history.state as { depth?: number } | null)?.depth;
let depth = notedDepth() ?? 0;
history.replaceState({ depth }, "");

addEventListener("hashchange", () => {
  depth = notedDepth() ?? depth + 1;
  history.replaceState({ depth }, "");
  useRoute.setState(currentRoute());
});

export function navigate(path: string): void {
  location.hash = `#/${path}`;
}

/** Navigates without leaving an entry in the browser's history. */
export function redirect(path: string): void {
  history.replaceState(history.state, "", `#/${path}`);
  useRoute.setState(currentRoute());
}

/** The screen before this one, or home where the app was opened on this one. */
export function goBack(): void {
  if (depth > 0) history.back();
  else redirect("");
}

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

let cameFromApp = false;

addEventListener("hashchange", () => {
  cameFromApp = true;
  useRoute.setState(currentRoute());
});

export function navigate(path: string): void {
  location.hash = `#/${path}`;
}

/** Navigates without leaving an entry in the browser's history. */
export function redirect(path: string): void {
  history.replaceState(null, "", `#/${path}`);
  useRoute.setState(currentRoute());
}

/** The screen before this one, or home where the app was opened on this one. */
export function goBack(): void {
  if (cameFromApp) history.back();
  else redirect("");
}

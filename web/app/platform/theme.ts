import { useSettings } from "../settings/store";

function applyTheme(): void {
  document.documentElement.dataset.theme = useSettings.getState().theme;
  // The browser's own bars take the page's colour.
  const { backgroundColor } = getComputedStyle(document.body);
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", backgroundColor);
}

export function followTheme(): void {
  applyTheme();
  useSettings.subscribe(applyTheme);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
}

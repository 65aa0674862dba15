import type { ReactNode } from "react";
import { AboutScreen } from "./about/AboutScreen";
import { HomeScreen } from "./home/HomeScreen";
import { Notices } from "./Notices";
import { PlayScreen } from "./play/PlayScreen";
import { useRoute } from "./router";
import { SettingsScreen } from "./settings/SettingsScreen";
import { LazyScreen } from "./ui/LazyScreen";

function lazy(path: string, load: () => Promise<() => ReactNode>): [string, ReactNode] {
  return [path, <LazyScreen key={path} load={load} />];
}

const SCREENS = new Map<string, ReactNode>([
  ["play", <PlayScreen />],
  ["settings", <SettingsScreen />],
  ["about", <AboutScreen />],
  lazy("analysis", async () => (await import("./analysis/AnalysisScreen")).AnalysisScreen),
  lazy("editor", async () => (await import("./editor/EditorScreen")).EditorScreen),
  lazy("library", async () => (await import("./library/LibraryScreen")).LibraryScreen),
  lazy("import", async () => (await import("./import/ImportScreen")).ImportScreen),
  lazy("puzzles", async () => (await import("./puzzles/PuzzlesScreen")).PuzzlesScreen),
  lazy("embed", async () => (await import("./embed/EmbedScreen")).EmbedScreen),
]);

export function App() {
  const path = useRoute((route) => route.path);
  return (
    <>
      {SCREENS.get(path) ?? <HomeScreen />}
      <Notices />
    </>
  );
}

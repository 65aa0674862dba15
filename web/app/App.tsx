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
  lazy("arcane-tutorial", async () => (await import("./arcane/tutorial/TutorialScreen")).TutorialScreen),
  lazy("embed", async () => (await import("./embed/EmbedScreen")).EmbedScreen),
]);

const loadOnline = async () => (await import("./online/OnlineScreen")).OnlineScreen;

export function App() {
  const path = useRoute((route) => route.path);
  const screen = path.startsWith("online/") ? (
    <LazyScreen key="online" load={loadOnline} />
  ) : (
    SCREENS.get(path)
  );
  return (
    <>
      {screen ?? <HomeScreen />}
      <Notices />
    </>
  );
}

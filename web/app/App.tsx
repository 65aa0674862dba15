import type { ReactNode } from "react";
import { AboutScreen } from "./about/AboutScreen";
import { HomeScreen } from "./home/HomeScreen";
import { Notices } from "./Notices";
import { PlayScreen } from "./play/PlayScreen";
import { useRoute } from "./router";
import { SettingsScreen } from "./settings/SettingsScreen";

const SCREENS = new Map<string, ReactNode>([
  ["play", <PlayScreen />],
  ["settings", <SettingsScreen />],
  ["about", <AboutScreen />],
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

import "./ui/tokens.css";
import "./ui/base.css";
import "../board/board.css";
import "../board/move-list.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { listenForFiles } from "./import/incoming";
import { followEngineSettings } from "./platform/engine";
import { prepareFeedback } from "./platform/feedback";
import { registerServiceWorker } from "./platform/offline";
import { followTheme } from "./platform/theme";

followTheme();
prepareFeedback();
followEngineSettings();
listenForFiles();
registerServiceWorker();

createRoot(document.getElementById("app")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

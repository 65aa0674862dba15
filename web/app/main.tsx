import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/splash.css";
import "../board/board.css";
import "../board/move-list.css";
import { StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { withChess } from "./game/with-chess";
import { listenForFiles } from "./import/incoming";
import { followEngineSettings } from "./platform/engine";
import { prepareFeedback } from "./platform/feedback";
import { registerServiceWorker } from "./platform/offline";
import { followTheme } from "./platform/theme";
import { database } from "./storage/database";

// The rules and the games come while the first screen is drawn, and the rest of the app is cached only after them.
// A screen that needs one that has failed asks again, and says so.
void Promise.allSettled([withChess(() => undefined), database()]).then(registerServiceWorker);

followTheme();
prepareFeedback();
followEngineSettings();
listenForFiles();

// At once, and not after whatever those two have brought by then.
flushSync(() =>
  createRoot(document.getElementById("app")!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);

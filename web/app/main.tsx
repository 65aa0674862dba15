import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/splash.css";
import "../board/board.css";
import "../board/move-list.css";
import { options } from "preact";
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

prepareFeedback();
followEngineSettings();
listenForFiles();

// Effects open games and listen for keys, which should not wait for a frame as Preact would have them.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
createRoot(document.getElementById("app")!).render(<App />);
// After the first render, or reading the page's colour would have the splash styled for nothing.
followTheme();

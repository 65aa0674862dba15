// Starts Firefox or WebKitGTK under WebDriver, since Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const START_MS = 30_000;

const WEBKIT = { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } };

/** WebKitGTK has shared memory, which Safari gives to any isolated page, only when it is told to. */
export const BROWSERS = {
  firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
    sharesMemory: true,
  },
  webkit: { ...WEBKIT, sharesMemory: false },
  "webkit-threads": { ...WEBKIT, env: { JSC_useSharedArrayBuffer: "1" }, sharesMemory: true },
};

/** Runs `use` with a driver of a browser with an empty profile, and then ends both. */
export async function withBrowser({ program, capabilities, env }, use) {
  const port = await findFreePort();
  const address = `http://127.0.0.1:${port}`;
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore", env: { ...process.env, ...env } });
  let driver;
  try {
    await waitForServer(address, START_MS);
    driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    return await use(driver);
  } finally {
    await driver?.quit();
    server.kill();
  }
}

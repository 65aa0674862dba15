// The entry point of every npm script. It works in a fresh clone: the tasks load once their packages are there.
import path from "node:path";
import { installPackages, isAtLeast, root, ToolchainError } from "./shell.mjs";

/** npm also runs "prepare" after installing a clone's own packages, which needs no build and which a task may be doing. */
function isNeedlessPrepare() {
  const {
    npm_command: command = "",
    npm_config_ignore_scripts: ignoreScripts,
    INIT_CWD = root,
  } = process.env;
  const inClone = !path.relative(root, INIT_CWD).startsWith("..");
  return ignoreScripts === "true" || (inClone && !["pack", "publish"].includes(command));
}

const name = process.argv[2] ?? "";
if (name === "prepare" && isNeedlessPrepare()) process.exit();

try {
  if (process.platform === "win32")
    throw new ToolchainError("Building needs Linux or macOS. On Windows, use WSL.");
  if (!isAtLeast(process.versions.node, "26")) throw new ToolchainError("Install Node.js 26 or later.");
  await installPackages(root);
  const { tasks } = await import("./tasks.mjs");
  const task = tasks[name];
  if (!task) throw new ToolchainError(`Name a task: ${Object.keys(tasks).join(", ")}.`);
  await task();
} catch (error) {
  if (!(error instanceof ToolchainError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}

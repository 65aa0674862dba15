import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const root = path.resolve(import.meta.dirname, "../..");
const page = readFileSync(path.join(root, "docs/library.md"), "utf8");
const examples = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), ([, code = ""]) => code);

test.for(examples)("example %$ of docs/library.md prints what its comments say", (code) => {
  const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, line]) => line);
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], {
    cwd: root,
    encoding: "utf8",
  });
  expect(printed.trimEnd().split("\n")).toEqual(promised);
});

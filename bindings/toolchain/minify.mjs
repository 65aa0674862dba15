// Shortens the names in a module's glue, which Emscripten does only with Closure, and so on some systems with Java.
import { readFileSync, writeFileSync } from "node:fs";
import { minifySync } from "vite";

for (const file of process.argv.slice(2)) {
  const { code, errors } = minifySync(file, readFileSync(file, "utf8"), { module: true });
  if (errors.length > 0) throw new Error(`Could not minify ${file}: ${errors[0]?.message}`);
  writeFileSync(file, code);
}

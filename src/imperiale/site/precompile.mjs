// Runs precompile.py under Pyodide. It is given that file, and the libraries' names, in the stage's folder.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [script, ...libraries] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL("pyodide/pyodide.mjs").href);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/stage", ".");
try {
  python.runPython(
    `${readFileSync(script, "utf8")}\nprecompile(Path("/stage"), ${JSON.stringify(libraries)})`,
  );
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

// Runs a Python script in the page's own interpreter, with one folder mounted at /job.
//   node run-python.mjs PYODIDE_FOLDER SCRIPT WORK_FOLDER [STDLIB_ZIP]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, script, work, stdLibURL] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
// Without columns in its line tables, bytecode is a sixth smaller.
const args = ["-X", "no_debug_ranges"];
const customisation = readFileSync(new URL("../page/sitecustomize.py", import.meta.url));
const pyodide = await loadPyodide({
  indexURL,
  stdLibURL,
  args,
  fsInit: async (FS, { sitePackages }) =>
    FS.writeFile(`${sitePackages}/sitecustomize.py`, customisation),
});
pyodide.mountNodeFS("/job", work);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Node would otherwise print the runtime's whole minified source along with it.
  console.error(String(error));
  process.exitCode = 1;
}

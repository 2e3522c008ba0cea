// Runs the job that pyodide.py writes to standard input.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const job = JSON.parse(readFileSync(0, "utf8"));
const { loadPyodide } = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")).href);
const env = {
  PYTHONPATH: job.path.join(":"),
  PYTHONDONTWRITEBYTECODE: "1",
  LEXIGUESS_CACHE: "/tmp",
  ...job.environment,
};
const pyodide = await loadPyodide({ indexURL: job.pyodide, env });
for (const [inside, outside] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, outside);
pyodide.pyimport("importlib").invalidate_caches();
pyodide.pyimport("sys").argv.extend(job.arguments);
try {
  pyodide.runPython(job.script);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

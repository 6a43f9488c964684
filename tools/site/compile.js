// Turns each .py file under a folder into bytecode, which must come from Pyodide's own Python.
// Usage: node compile.js PYODIDE_FOLDER FOLDER

import { pathToFileURL } from "node:url";

const [pyodideFolder, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/source", folder);
pyodide.runPython(`
import pathlib, py_compile

for path in sorted(pathlib.Path("/source").rglob("*.py")):
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    optimize = 2 if path.is_relative_to("/source/standard") else 0  # with no docstrings, it is smaller
    py_compile.compile(str(path), f"{path}c", doraise=True, optimize=optimize, invalidation_mode=mode)
    path.unlink()
`);

// Runs archives.py in Pyodide: node compile.mjs PYODIDE SOURCES ARCHIVES

import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [pyodideFolder, sources, archives] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
// With the same hashes each time, the same sources make the same site.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", sources);
pyodide.mountNodeFS("/archives", archives);
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("/sources")
from programs.site.building.archives import write_archives
write_archives("/sources", "/archives")
`);

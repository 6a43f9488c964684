// Runs cardgen's core under Pyodide. It keeps nothing of a party, so it can be stopped at any time.

import createPyodideModule from "../python/pyodide.asm.js";
import { loadPyodide } from "../python/pyodide.js";

const PYTHON_FOLDER = new URL("../python/", import.meta.url).href;
const TAR_BLOCK = 512;
const ANSWERING = `
import json
from cardgen.web.jobs import answer

lambda job, body: json.dumps(answer(job, json.loads(body)))
`;

const fetchFromHost = fetch.bind(self);
let bytesSoFar = 0;
const packsInstalled = new Set(["language-en"]); // which is in the first

/**
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(name) {
  const response = await fetchFromHost(`${PYTHON_FOLDER}${name}.bin`);
  if (!response.ok || !response.body) throw new TypeError(`${name}.bin is not there`);
  const counting = new TransformStream({
    transform(chunk, next) {
      bytesSoFar += chunk.length;
      postMessage({ kind: "progress", bytes: bytesSoFar });
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/**
 * @param {any} pyodide
 * @param {Uint8Array} tar
 */
function install(pyodide, tar) {
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  const textAt = (/** @type {number} */ start, /** @type {number} */ length) =>
    new TextDecoder().decode(tar.subarray(start, start + length)).split("\0")[0];
  for (let header = 0; tar[header];) {
    const path = `${folder}/${textAt(header, 100)}`;
    const size = parseInt(textAt(header + 124, 12), 8);
    const start = header + TAR_BLOCK;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, tar.subarray(start, start + size), { canOwn: true });
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

async function startPython() {
  const packs = ["interpreter", "standard-library", "first", "lock"];
  const [interpreter, standardLibrary, libraries, lockFile] = packs.map(download);
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const filesOfPyodide = {
    "pyodide.asm.wasm": await interpreter,
    "python_stdlib.zip": await standardLibrary,
  };
  // Pyodide would wait for ever on one that this browser cannot run.
  if (!WebAssembly.validate(await interpreter)) throw new Error("too old");
  // It is handed its two files, whatever types the host gives, and can ask nobody for anything else.
  self.fetch = async (address) => {
    const content = filesOfPyodide[String(address).replace(PYTHON_FOLDER, "")];
    if (!content) throw new Error(`cardgen does not fetch ${address}`);
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  const pyodide = await loadPyodide({
    indexURL: PYTHON_FOLDER,
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(await lockFile),
  });
  install(pyodide, await libraries);
  return { pyodide, answer: pyodide.runPython(ANSWERING) };
}

/**
 * @param {any} pyodide
 * @param {string} pack
 * @returns {Promise<boolean>} whether it is now there
 */
async function installOnce(pyodide, pack) {
  const tar = packsInstalled.has(pack) ? null : await download(pack).catch(() => null);
  if (tar) {
    install(pyodide, tar);
    packsInstalled.add(pack);
  }
  return packsInstalled.has(pack);
}

/**
 * A job that fails before all the files are here may only have wanted one of the rest.
 * @param {{pyodide: any, answer: (job: string, body: string) => string}} python
 * @param {{job: string, body: string, languages: string[]}} call
 * @returns {Promise<object>} the message for the page
 */
async function answerOf(python, call) {
  for (const code of call.languages) {
    if (!(await installOnce(python.pyodide, `language-${code}`))) return { kind: "not all here" };
  }
  try {
    return { kind: "answer", body: python.answer(call.job, call.body) };
  } catch (/** @type {any} */ error) {
    if (!(error instanceof python.pyodide.ffi.PythonError) || error.type === "MemoryError") throw error;
    if (packsInstalled.has("later")) {
      console.error(error);
      return { kind: "fault", fault: error.type };
    }
  }
  return (await installOnce(python.pyodide, "later")) ? answerOf(python, call) : { kind: "not all here" };
}

/** @returns {Promise<string>} the name of a lock that is held for as long as this worker lives */
function takeLock() {
  const name = `cardgen worker ${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) resolve(name);
    else navigator.locks.request(name, () => new Promise(() => resolve(name)));
  });
}

try {
  const python = await startPython();
  self.onmessage = ({ data }) =>
    answerOf(python, data).then(
      (message) => postMessage(message),
      () => postMessage({ kind: "died" }),
    );
  postMessage({ kind: "ready", lock: await takeLock() });
} catch (/** @type {any} */ error) {
  postMessage({ kind: "cannot start", reason: error instanceof TypeError ? "network" : error.message });
}

// Starts Pyodide, with our programs in it.

import { dropSnapshot, keptSnapshot } from "./snapshot.js";

const folder = new URL("../../../python/", import.meta.url).href;
const scripts = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name)));
scripts.catch(() => {});
const plainFetch = self.fetch;
/** No package is ever loaded, so Pyodide's list of them is left out. */
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };

/** @param {unknown} error Whether it shows that the browser lacks something that Pyodide needs. */
export const isOfOldBrowser = (error) =>
  error instanceof Error && ["CompileError", "LinkError", "SyntaxError", "ReferenceError"].includes(error.name);

/**
 * Pyodide fetches and compiles its own files. It reports no progress, and waits for ever after a failure.
 * @param {(bytes: number) => void} report
 * @param {(url: string) => Response} [kept] It answers in place of the site.
 * @returns {Promise<never>} The first failure.
 */
function watchLoading(report, kept) {
  let bytes = 0;
  return new Promise((_, fail) => {
    /** @param {RequestInfo | URL} request */
    async function counted(request) {
      // Each large file is gzipped already, under an ending that every server knows.
      const response = await plainFetch(String(request).replace(/\.wasm$/, ".bin"));
      if (!response.ok || !response.body) throw new Error(`${response.url} gave ${response.status}`);
      const counter = new TransformStream({
        transform(chunk, onward) {
          report((bytes += chunk.length));
          onward.enqueue(chunk);
        },
      });
      response.body.pipeTo(counter.writable).catch(fail);
      // Only the WebAssembly's type matters.
      return new Response(counter.readable.pipeThrough(new DecompressionStream("gzip")), {
        headers: { "Content-Type": "application/wasm" },
      });
    }
    /** @template Value @param {Promise<Value>} promise */
    const watched = (promise) => (promise.catch(fail), promise);
    const { instantiateStreaming } = WebAssembly;
    self.fetch = async (request) => kept?.(String(request)) ?? watched(counted(request));
    WebAssembly.instantiateStreaming = (...values) => watched(instantiateStreaming(...values));
  });
}

/** @param {object} options @param {(module: any) => Promise<void>} prepare It runs before Python does. */
async function startPyodide(options, prepare = async () => {}) {
  const [loader, module] = await scripts;
  /** @param {object} settings */
  async function createPyodideModule(settings) {
    const created = await module.default(settings);
    await prepare(created);
    return created;
  }
  const files = { indexURL: folder, stdLibURL: `${folder}stdlib.bin`, lockFileContents: NO_PACKAGES };
  return loader.loadPyodide({ ...files, createPyodideModule, ...options });
}

/** @param {string} name */
const archiveOf = async (name) => new Uint8Array(await (await fetch(`${folder}${name}.bin`)).arrayBuffer());

/** Return our files, by their paths in Pyodide. */
async function ourFiles() {
  const [programs, anyascii] = await Promise.all([archiveOf("programs"), archiveOf("anyascii")]);
  const files = new Map([["/anyascii.zip", anyascii]]); // Its hundreds of files would be slow to unpack.
  let start = programs.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(programs.subarray(0, start)))) {
    files.set(`/site/${name}`, programs.subarray(start, (start += size)));
  }
  return files;
}

/** @param {any} system Pyodide's file system. @param {string} path @param {Uint8Array} data */
function write(system, path, data) {
  system.mkdirTree(path.replace(/[^/]*$/, ""));
  system.writeFile(path, data);
}

/** @param {(bytes: number) => void} report @param {object} options */
export async function startAfresh(report, options = {}) {
  const failure = watchLoading(report);
  const [python, files] = await Promise.race([failure, Promise.all([startPyodide(options), ourFiles()])]);
  for (const [path, data] of files) write(python.FS, path, data);
  python.runPython("import gc, sys; gc.set_threshold(50_000); sys.path += ['/site', '/anyascii.zip']");
  return { python, files, wasm: () => fetch(`${folder}pyodide.asm.wasm`) };
}

/** A file is read from the cache only when Python first opens it. @param {any} system @param {string} path @param {Blob} data */
function writeLazily(system, path, data) {
  write(system, path, new Uint8Array());
  const { node } = system.lookupPath(path);
  /** @type {Uint8Array | undefined} */
  let bytes;
  Object.defineProperty(node, "contents", { get: () => (bytes ??= new Uint8Array(new FileReaderSync().readAsArrayBuffer(data))) });
  node.usedBytes = data.size;
}

/** @param {import("./snapshot.js").Snapshot} snapshot */
async function startFrom({ wasm, files, memory, contents }) {
  const [gapStart, gapEnd] = contents.gap;
  const failure = watchLoading(() => {}, (url) => (url.endsWith(".wasm") ? wasm : new Response()));
  const beforeGap = new Uint8Array(gapStart);
  /** Pyodide restores what lies before the gap, and does not make room for a memory that had grown. @param {any} module */
  async function prepare(module) {
    const bytes = await memory;
    const header = new Uint32Array(bytes.buffer, 0, 2)[1];
    if (contents.size - header > module.HEAP8.length) module.growMemory(contents.size - header);
    beforeGap.set(bytes.subarray(0, gapStart));
    module.HEAP8.set(bytes.subarray(gapStart), gapEnd - header);
    let start = 0;
    for (const [path, size] of contents.files) writeLazily(module.FS, path, files.slice(start, (start += size)));
  }
  const python = await Promise.race([failure, startPyodide({ _loadSnapshot: beforeGap }, prepare)]);
  python.runPython("import random; random.seed()");
  return python;
}

/** @param {(bytes: number) => void} report @returns {Promise<{python: any, isFromSnapshot?: boolean}>} */
export async function startPython(report) {
  try {
    const snapshot = await keptSnapshot();
    if (snapshot) return { python: await startFrom(snapshot), isFromSnapshot: true };
  } catch (error) {
    console.warn(error);
    await dropSnapshot();
  }
  return { python: (await startAfresh(report)).python };
}

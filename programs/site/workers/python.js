// Starts Pyodide, with our programs in it.

const folder = new URL("../../../python/", import.meta.url).href;

/**
 * Pyodide fetches its own files. It reports no progress, and waits for ever for one that fails.
 * @param {(bytes: number) => void} report
 * @returns {Promise<never>} The first failure.
 */
function watchFetches(report) {
  const plainFetch = self.fetch;
  let bytes = 0;
  return new Promise((_, fail) => {
    /** @param {RequestInfo | URL} request */
    async function counted(request) {
      const response = await plainFetch(request);
      if (!response.ok || !response.body) throw new Error(`${response.url} gave ${response.status}`);
      const counter = new TransformStream({
        transform(chunk, onward) {
          report((bytes += chunk.length));
          onward.enqueue(chunk);
        },
      });
      response.body.pipeTo(counter.writable).catch(fail);
      if (String(request).endsWith(".pack")) {
        return new Response(counter.readable.pipeThrough(new DecompressionStream("gzip")));
      }
      // Only the WebAssembly's type matters, and not every server knows it.
      return new Response(counter.readable, { headers: { "Content-Type": "application/wasm" } });
    }
    self.fetch = (request) => {
      const response = counted(request);
      response.catch(fail);
      return response;
    };
  });
}

async function startPyodide() {
  const [loader, module] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name)));
  const stdLibURL = `${folder}stdlib.pack`;
  return loader.loadPyodide({ indexURL: folder, stdLibURL, createPyodideModule: module.default });
}

/** @param {string} name */
const zipOf = async (name) => new Uint8Array(await (await fetch(`${folder}${name}.pack`)).arrayBuffer());

async function load() {
  const [python, programs, anyascii] = await Promise.all([startPyodide(), zipOf("programs"), zipOf("anyascii")]);
  python.unpackArchive(programs, "zip", { extractDir: "/site" });
  python.FS.writeFile("/anyascii.zip", anyascii); // its hundreds of files would be slow to unpack
  python.runPython("import gc, sys; gc.set_threshold(50_000); sys.path += ['/site', '/anyascii.zip']");
  return python;
}

/** @param {(bytes: number) => void} report @returns {Promise<any>} */
export const startPython = (report) => Promise.race([watchFetches(report), load()]);

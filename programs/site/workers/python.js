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
      // Each large file is gzipped already, under an ending that every server knows.
      const url = String(request).replace(/\.wasm$/, ".bin");
      const [response, isPacked] = [await plainFetch(url), url.endsWith(".bin")];
      if (!response.ok || !response.body) throw new Error(`${response.url} gave ${response.status}`);
      const counter = new TransformStream({
        transform(chunk, onward) {
          report((bytes += chunk.length));
          onward.enqueue(chunk);
        },
      });
      response.body.pipeTo(counter.writable).catch(fail);
      const body = isPacked ? counter.readable.pipeThrough(new DecompressionStream("gzip")) : counter.readable;
      // Only the WebAssembly's type matters.
      return new Response(body, { headers: { "Content-Type": "application/wasm" } });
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
  const stdLibURL = `${folder}stdlib.bin`;
  return loader.loadPyodide({ indexURL: folder, stdLibURL, createPyodideModule: module.default });
}

/** @param {string} name */
const archiveOf = async (name) => new Uint8Array(await (await fetch(`${folder}${name}.bin`)).arrayBuffer());

/** @param {any} files Pyodide's file system. @param {Uint8Array} archive */
function unpack(files, archive) {
  let start = archive.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))) {
    files.mkdirTree(`/site/${name}`.replace(/[^/]*$/, ""));
    files.writeFile(`/site/${name}`, archive.subarray(start, (start += size)));
  }
}

async function load() {
  const [python, programs, anyascii] = await Promise.all([startPyodide(), archiveOf("programs"), archiveOf("anyascii")]);
  unpack(python.FS, programs);
  python.FS.writeFile("/anyascii.zip", anyascii); // its hundreds of files would be slow to unpack
  python.runPython("import gc, sys; gc.set_threshold(50_000); sys.path += ['/site', '/anyascii.zip']");
  return python;
}

/** @param {(bytes: number) => void} report @returns {Promise<any>} */
export const startPython = (report) => Promise.race([watchFetches(report), load()]);

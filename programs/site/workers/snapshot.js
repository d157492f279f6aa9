// Python's memory with our modules imported, and its files unpacked. A return visit starts from these.
//
// They lie in the cache of their release, and go with it. snapshot_maker.js makes them, and never sees a record.

const release = new URL("../../../", import.meta.url).href;
const cacheName = `patience-1993 ${new URL("../", release).href} ${release.split("/").at(-2)}`;
const [WASM, FILES, MEMORY] = ["wasm", "files", "memory"].map((part) => `${release}snapshot/${part}`);
/** The records must never lack room because of it. */
const LEAST_ROOM_BYTES = 300e6;

/**
 * @typedef {object} Contents What the memory's response says of the whole.
 * @property {number} checksum
 * @property {[string, number][]} files The path and the size of each file, in their order.
 * @property {number[]} gap Where the zeros that are left out start, and end.
 * @property {number} size The length of Pyodide's own snapshot.
 */
/** @typedef {{wasm: Response, files: Blob, memory: Promise<Uint8Array>, contents: Contents}} Snapshot */

/** This is FNV-1a, a word at a time. The browser's own SHA would add a twentieth to the start. @param {ArrayBuffer} data */
function checksumOf(data) {
  const words = new Int32Array(data);
  let sum = 0x811c9dc5 | 0;
  for (let index = 0; index < words.length; index++) sum = Math.imul(sum ^ words[index], 0x01000193);
  return sum;
}

/** A browser gives caches only to a secure site that may store. */
async function cacheOfRelease() {
  try {
    return (await caches.has(cacheName)) ? await caches.open(cacheName) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Response} response @param {number} checksum */
async function checked(response, checksum) {
  const memory = await response.arrayBuffer();
  if (checksumOf(memory) !== checksum) throw new Error("The snapshot is damaged");
  return new Uint8Array(memory);
}

/** Its memory is still being read when this returns. Throws if it is damaged. @returns {Promise<Snapshot | undefined>} */
export async function keptSnapshot() {
  const cache = await cacheOfRelease();
  const [wasm, kept, memory] = await Promise.all([WASM, FILES, MEMORY].map((part) => cache?.match(part)));
  if (!memory) return undefined;
  /** @type {Contents} */
  const contents = JSON.parse(memory.headers.get("Contents") ?? "");
  const reading = checked(memory, contents.checksum);
  reading.catch(() => {});
  const files = await kept?.blob();
  if (!wasm || files?.size !== contents.files.reduce((sum, [, size]) => sum + size, 0)) throw new Error("A part is lost");
  return { wasm, files, memory: reading, contents };
}

export async function isSnapshotWanted() {
  const cache = await cacheOfRelease();
  const { quota = 0, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return Boolean(cache && quota - usage > LEAST_ROOM_BYTES && !(await cache.match(MEMORY)));
}

/** Two fifths of the memory are zeros: the unused stack, and the end. @param {Uint8Array} bytes */
function longestGapAndEnd(bytes) {
  const words = new Uint32Array(bytes.buffer);
  let [gap, end] = [[0, 0], 0];
  for (let index = 0; index < words.length; index++) {
    if (!words[index]) continue;
    if (4 * index - end > gap[1] - gap[0]) gap = [end, 4 * index];
    end = 4 * index + 4;
  }
  return { gap, end };
}

/** @param {Uint8Array<ArrayBuffer>} whole @param {Response} wasm @param {Map<string, Uint8Array<ArrayBuffer>>} files */
export async function keepSnapshot(whole, wasm, files) {
  const { gap, end } = longestGapAndEnd(whole);
  const memory = await new Blob([whole.subarray(0, gap[0]), whole.subarray(gap[1], end)]).arrayBuffer();
  const sizes = Array.from(files, ([path, data]) => [path, data.length]);
  const contents = JSON.stringify({ checksum: checksumOf(memory), files: sizes, gap, size: whole.length });
  const cache = await cacheOfRelease();
  await cache?.put(WASM, wasm);
  await cache?.put(FILES, new Response(new Blob([...files.values()])));
  await cache?.put(MEMORY, new Response(memory, { headers: { Contents: contents } })); // This one makes it count.
}

export async function dropSnapshot() {
  const cache = await cacheOfRelease();
  for (const part of [MEMORY, FILES, WASM]) await cache?.delete(part).catch(() => {});
}

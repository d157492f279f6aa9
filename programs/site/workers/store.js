// The files, in IndexedDB. Each step of the machine is one transaction, so tabs take turns and lose nothing.

const DATABASE = "patience-1993";
const FILES = "files";
/** No file has this name. It changes at each write, which tells the other tabs to read afresh. */
const REVISION = "";

/** @typedef {[string, Uint8Array | undefined][]} Changes A file that has gone has no data. */

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

class OutOfStep extends Error {}

/** @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: "The browser's storage is full",
  UnknownError: "The browser has lost touch with its storage",
};

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof OutOfStep) return "Another tab has saved what this one lacks";
  return (error instanceof DOMException && CAUSES[error.name]) || "The browser denies this site storage";
}

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {unknown} */
  #revision;
  /** A write may have gone through although its connection was lost before it could say so. */
  #attempted = NaN;
  /** @type {Map<string, Uint8Array | undefined>} */
  #unsaved = new Map();
  /** Why the last changes were not stored. */
  trouble = "";

  #warmUp = this.#begin().catch(() => {}); // The database opens while Python starts.

  /** Clearing the site's data closes the database, and it is then opened anew. */
  async #begin() {
    /** @param {IDBDatabase} database */
    const begin = (database) => database.transaction(FILES, "readwrite", { durability: "relaxed" });
    try {
      if (this.#database) return begin(this.#database);
    } catch {
      this.#database?.close();
    }
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    const database = (this.#database = await resultOf(request));
    database.onversionchange = () => database.close();
    return begin(database);
  }

  /**
   * Runs `step` exactly once, whatever becomes of the database.
   * @param {(files: Changes) => void} load Called first, if another tab has changed the files.
   * @param {() => Changes} step It must not throw.
   */
  async transact(load, step) {
    await this.#warmUp;
    let hasRun = false;
    const run = () => {
      hasRun = true;
      for (const [name, data] of step()) this.#unsaved.set(name, data);
    };
    // Safari drops the connection of a tab that is in the background, so a failure gets one more try.
    for (let tries = 0; tries < 2; tries++) {
      try {
        const transaction = await this.#begin();
        const files = transaction.objectStore(FILES);
        await this.#catchUp(files, load);
        if (!hasRun) run();
        if (this.#unsaved.size) await this.#commit(transaction, files);
        this.trouble = "";
        return;
      } catch (error) {
        this.#database?.close();
        this.#database = undefined;
        this.trouble = causeOf(error);
      }
    }
    if (!hasRun) run();
  }

  get isFull() {
    return this.trouble === CAUSES.QuotaExceededError;
  }

  /** @param {IDBObjectStore} files @param {(files: Changes) => void} load */
  async #catchUp(files, load) {
    const revision = await resultOf(files.get(REVISION));
    if (revision === this.#revision || revision === this.#attempted) return;
    // What could not be stored earlier would now overwrite another tab's work, so this tab stays on its own.
    if (this.#unsaved.size && revision !== undefined) throw new OutOfStep();
    const [names, contents] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
    const all = new Map([...names.map((name, n) => /** @type {const} */ ([String(name), contents[n]])), ...this.#unsaved]);
    load([...all].filter(([name, data]) => name !== REVISION && data));
    this.#revision = revision;
  }

  /** @param {IDBTransaction} transaction @param {IDBObjectStore} files */
  async #commit(transaction, files) {
    const revision = (this.#attempted = Math.random());
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      for (const [name, data] of this.#unsaved) void (data ? files.put(data, name) : files.delete(name));
      files.put(revision, REVISION);
      transaction.commit();
    });
    this.#unsaved.clear();
    this.#revision = revision;
  }
}

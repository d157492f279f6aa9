// The worker that makes the snapshot, in a Python of its own, and then ends.

import { startAfresh } from "./python.js";
import { isSnapshotWanted, keepSnapshot } from "./snapshot.js";

try {
  if (await isSnapshotWanted()) {
    const { python, files, wasm } = await startAfresh(() => {}, { _makeSnapshot: true });
    const library = python.runPython("from programs.site.preloading import preload; preload()");
    const needed = new Map([...files].filter(([path]) => !path.endsWith(".pyc")));
    needed.set(library, python.FS.readFile(library));
    await keepSnapshot(python.makeMemorySnapshot(), await wasm(), needed);
  }
} catch (error) {
  console.warn(error); // The next visit starts as this one did.
}
self.close();

// Files in, by drop or picker, and out, as downloads.

import { element, notify } from "./elements.js";

const picker = element("#picker", HTMLInputElement);
const DOWNLOAD_MS = 60000;

/** WebKit takes `click` only in direct answer to the visitor, and the worker's word comes later than that. */
export function pick() {
  try {
    picker.showPicker();
  } catch {
    notify("Choose a .BST file or a backup.", { "Choose a file": () => picker.click() });
  }
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} data */
export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {import("../../../vga/browser/keyboard.js").Send} send @param {number} largest */
export function listenToFiles(send, largest) {
  /** Python needs only the size of a file that is too large. @param {FileList | null | undefined} files */
  async function take(files) {
    for (const file of Array.from(files ?? [])) {
      try {
        const data = new Uint8Array(file.size > largest ? new ArrayBuffer(0) : await file.arrayBuffer());
        send({ kind: "file", name: file.name, size: file.size, data });
      } catch {
        notify(`${file.name} cannot be read.`);
      }
    }
  }

  picker.onchange = () => take(picker.files).then(() => (picker.value = ""));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  });
}

// The screen that the visitor left, which a return to the same address shows while Python starts.
//
// Only a menu or a table is kept, so no name, score table or statistic is ever in it.

import { bytesOf } from "../../../vga/browser/painter.js";

const KEY = `patience-1993 lastScreen ${new URL("../../../../", import.meta.url).pathname}`;

/** @param {number[]} size */
const labelFor = (size) => `${import.meta.url} ${location.hash} ${size}`;

/** @param {import("../../../vga/browser/screen.js").Frame | undefined} frame */
export function keepLastScreen(frame) {
  try {
    if (frame) localStorage.setItem(KEY, `${labelFor(frame.size)}\n${btoa(String.fromCharCode(...frame.cells))}`);
    else localStorage.removeItem(KEY);
  } catch {
    // The next visit shows the prompt while it starts.
  }
}

/** @param {number[]} size */
export function lastScreen(size) {
  try {
    const [label, text] = (localStorage.getItem(KEY) ?? "").split("\n");
    const cells = label === labelFor(size) ? bytesOf(text) : undefined;
    return cells?.length === 2 * size[0] * size[1] ? cells : undefined;
  } catch {
    return undefined;
  }
}

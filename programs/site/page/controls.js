// The buttons beside the screen.

import { element, notify } from "./elements.js";
import { pick } from "./files.js";
import { isInWords } from "./words.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

async function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Where a browser can, it lets a tap of Esc reach the game, and leaves the full screen when Esc is held.
  await Reflect.get(navigator, "keyboard")?.lock(["Escape"]);
}

/** @param {import("../../../vga/browser/keyboard.js").Send} send @param {HTMLInputElement} field */
export function listenToControls(send, field) {
  const actions = {
    "#full-screen": toggleFullScreen,
    "#copy-link": async () => notify((await copy(location.href)) ? "The link is copied." : location.href),
    "#import": pick,
    "#backup": () => send({ kind: "backup" }),
    "#keyboard": () => field.focus(),
    "#escape": () => send({ kind: "key", name: "Esc", place: "" }),
  };
  for (const [selector, act] of Object.entries(actions)) {
    const button = element(selector, HTMLButtonElement);
    button.onclick = () => {
      if (!isInWords()) button.blur(); // or it would take the game's Enter
      act();
    };
  }
  element("#full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
}

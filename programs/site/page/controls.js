// The buttons beside the screen.

import { copy } from "./clipboard.js";
import { element, notify } from "./elements.js";
import { pick } from "./files.js";
import { isInWords } from "./words.js";

async function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Where a browser can, it lets a tap of Esc reach the game, and leaves the full screen when Esc is held.
  await Reflect.get(navigator, "keyboard")?.lock(["Escape"]);
}

const tableButtons = Array.from(document.querySelectorAll("button")).filter((button) => button.dataset.key);

/**
 * Eighty columns have no room for buttons that a finger can hit, so the table's stand beside the screen.
 * @param {boolean} areNeeded @param {{liveKeys: string[], hasAdditions: boolean}} state
 */
export function showTableButtons(areNeeded, { liveKeys, hasAdditions }) {
  for (const button of tableButtons) {
    button.hidden = !areNeeded || (button.classList.contains("added") && !hasAdditions);
    button.disabled = !liveKeys.includes(button.dataset.key ?? "");
  }
}

const more = element("#more", HTMLButtonElement);

/** On a small screen, the buttons that are seldom needed wait behind More. @param {boolean} isShown */
const showMore = (isShown) => (more.ariaExpanded = String(isShown));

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
      showMore(false);
      act();
    };
  }
  for (const button of tableButtons) {
    button.onclick = () => {
      button.blur();
      send({ kind: "key", name: button.dataset.key, place: "" });
    };
  }
  more.onclick = () => showMore(more.ariaExpanded !== "true");
  element("main", HTMLElement).addEventListener("pointerdown", () => showMore(false));
  element("#full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
}

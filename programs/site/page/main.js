// Starts the workers, and carries messages between the machine and the page.

import { listenToKeys } from "../../../vga/browser/keyboard.js";
import { listenToPointer } from "../../../vga/browser/pointer.js";
import { Screen, WIDE } from "../../../vga/browser/screen.js";
import { play, allowSound } from "../../../vga/browser/speaker.js";
import { copy, expectCopy } from "./clipboard.js";
import { listenToControls, showTableButtons } from "./controls.js";
import { element, notify, warn } from "./elements.js";
import { download, listenToFiles, pick } from "./files.js";
import { followMachine, listenToHistory } from "./history.js";
import { afterDownload, afterGame, askToPersist, tellOfHomeScreen, withdrawOffer } from "./keeping.js";
import { keepLastScreen } from "./last_screen.js";
import { LoadingPrompt } from "./loading.js";
import { isInWords, listenToWords, say, showWords } from "./words.js";

const AIMING_MS = 400;
const SETTLING_MS = 1000;

// index.html makes these two, since they must not wait for any script.
/** @type {Worker} */
const machine = Reflect.get(window, "machine");
/** @type {(isTooOld?: boolean, cause?: string) => void} */
const failToStart = Reflect.get(window, "failToStart");
const setup = JSON.parse(element("#setup", HTMLElement).textContent ?? "");
const canvas = element("canvas", HTMLCanvasElement);
const field = element("#keys", HTMLInputElement);
const screen = new Screen(canvas, setup.card, () => document.activeElement === field, tellSize);
/** @type {LoadingPrompt | undefined} */
let loading = new LoadingPrompt(screen, setup.card.glyphs, setup.prompts);
let state = { isRunning: false, typing: "", isAtTable: false, mayCopy: false, liveKeys: [], hasAdditions: true, mayBeKept: false };
let hasTappedEarly = false;
/** A finger that was on its way to the last visit's screen must not land on the live one. */
let ignoresPressesUntil = 0;
/** @type {import("../../../vga/browser/screen.js").Frame | undefined} */
let shown;
/** At the prompt, Tab completes a name once something is typed, and otherwise goes on to the buttons. */
let hasTyped = false;
let lastKey = "";

const hasTouch = matchMedia("(any-pointer: coarse)").matches;
const reducesMotion = matchMedia("(prefers-reduced-motion: reduce)");
const promptRow = () => setup.prompts[screen.size[0]].cursor[1];

/** @param {string} name */
const startWorker = (name) => new Worker(new URL(`../workers/${name}.js`, import.meta.url), { type: "module" });

/** @type {import("../../../vga/browser/keyboard.js").Send} */
function send(message) {
  if (message.kind === "key") hasTyped = !state.isRunning && !["Enter", "Esc"].includes(String(message.name));
  if (loading && message.kind === "key") loading.press(String(message.name));
  if (loading && message.kind === "mouse") {
    // An impatient second tap must not land on the menu that the first one opens.
    const isOnCommands = Array.isArray(message.cell) && message.cell[1] < promptRow();
    if (message.action !== "RELEASE" || !isOnCommands || hasTappedEarly || loading.showsPicture || location.hash) return;
    hasTappedEarly = true;
    loading.expectStart();
  }
  if (message.action === "PRESS" && performance.now() < ignoresPressesUntil) return;
  if (state.mayCopy && (message.action === "RELEASE" || /^s$/i.test(`${message.place || message.name}`))) expectCopy();
  machine.postMessage(message);
}

/** @type {Record<string, (message: any) => unknown>} */
const handlers = {
  progress: ({ bytes }) => loading?.setProgress(bytes / setup.pythonBytes),
  ready({ isFromSnapshot }) {
    if (loading?.showsPicture) ignoresPressesUntil = performance.now() + AIMING_MS;
    loading = undefined;
    tellOfHomeScreen();
    // Without it the site still plays, but only online, and each start is as slow as the first.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
    if (isFromSnapshot) return;
    navigator.serviceWorker?.ready.then(() => setTimeout(() => startWorker("snapshot_maker"), SETTLING_MS));
  },
  stopped({ cause, isTooOld, wasRunning }) {
    if (wasRunning) warn(`The games have stopped (${cause}). Reload to go on; what was saved is safe.`);
    else failToStart(isTooOld, cause);
  },
  frame: (frame) => screen.show((shown = frame)),
  state(message) {
    const wasTyping = state.typing;
    state = message;
    fitButtons();
    field.inputMode = state.typing || "text";
    if (state.typing) field.focus();
    else if (wasTyping || state.isRunning) field.blur();
  },
  way: followMachine,
  stored: askToPersist,
  result: ({ isShown }) => (isShown ? afterGame(() => send({ kind: "backup" })) : withdrawOffer()),
  needsSolver() {
    const { port1, port2 } = new MessageChannel();
    const solver = startWorker("solver");
    solver.onerror = () => warn("The solver could not be loaded. Check the connection, and reload.");
    solver.postMessage(port1, [port1]);
    machine.postMessage({ kind: "solver", port: port2 }, [port2]);
  },
  tune: ({ notes }) => play(notes),
  copy: ({ text }) => copy(text),
  pick,
  download({ name, data }) {
    download(name, data);
    afterDownload(name);
  },
  front: ({ inWords }) => showWords(inWords),
  said: ({ lines }) => say(lines),
  warning: ({ text }) => warn(text),
};
machine.addEventListener("message", ({ data }) => {
  for (const message of data) handlers[message.kind](message);
});

/** @param {string} name @param {EventTarget | null} target */
function isOurs(name, target) {
  if (name === "Esc" && notify("")) return false;
  if (isInWords()) return false;
  if (target instanceof HTMLElement && target.closest("nav, #notice")) {
    // Opening and closing the Extras leads here too, and then Space is still meant for the table.
    if (["Tab", "Enter"].includes(name) || (name === " " && !state.isAtTable)) return false;
    target.blur();
  }
  const isSecondTab = name === "Tab" && lastKey === "Tab";
  lastKey = isSecondTab ? "" : name;
  if (!state.isRunning) return name === "Tab" ? hasTyped : !/^F\d+$/.test(name);
  // It closes what the first one opened, and goes on to the buttons, so that the screen is no trap.
  if (isSecondTab) send({ kind: "key", name: state.isAtTable ? "Tab" : "Esc", place: "" });
  return !isSecondTab && (name !== "F5" || state.isAtTable);
}

function tellSize() {
  loading?.show();
  fitButtons();
  send({ kind: "size", size: screen.size, hasTouch, reducesMotion: reducesMotion.matches });
}

function fitButtons() {
  showTableButtons(screen.size[0] === WIDE[0] && !isInWords(), state);
}

const tellVisibility = () => send({ kind: "visibility", visible: !document.hidden });

send({ kind: "start", address: location.href.replace(/[?#].*/, "") });
tellSize();
reducesMotion.onchange = tellSize;
listenToWords(send, () => Boolean(loading));
if (location.hash) loading.expectStart();
listenToHistory(send);
tellVisibility();
document.addEventListener("visibilitychange", tellVisibility);
for (const type of ["visibilitychange", "pagehide"]) {
  addEventListener(type, () => loading || keepLastScreen(state.mayBeKept && !isInWords() ? shown : undefined));
}
listenToKeys(field, isOurs, send);
listenToPointer(canvas, screen, send);
listenToControls(send, field);
listenToFiles(send, setup.largestFile);
for (const type of ["keydown", "click", "touchend"]) addEventListener(type, allowSound);
// Some phones bring up their keyboard only in direct answer to a tap.
canvas.addEventListener("click", (event) => {
  lastKey = "";
  const isAtPrompt = !state.isRunning && (screen.cellAt(event)?.[1] ?? 0) >= promptRow();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (state.typing || isAtPrompt) field.focus();
});
// After a click, Chromium holds the worker's answer back until its next frame. So a tap in a game makes none.
canvas.addEventListener("touchend", (event) => {
  if (state.isRunning && !state.typing && event.cancelable) event.preventDefault();
});
// Their keyboard may cover the page, and not shrink it.
visualViewport?.addEventListener("resize", () => {
  document.body.style.height = visualViewport?.scale === 1 ? `${visualViewport.height}px` : "";
});

Object.assign(window, {
  screenText() {
    if (!state.isRunning) throw new Error("No program is on the screen");
    return screen.text();
  },
});

// The front end in words: a log that a screen reader follows, and a line to type on.

import { element } from "./elements.js";
import { recall, remember } from "./memory.js";

const MOST_LINES = 500;
const form = element("#words", HTMLFormElement);
const log = element("#log", HTMLElement);
const line = element("#line", HTMLInputElement);
const button = element("#front", HTMLButtonElement);
const labels = { text: button.textContent, spoken: button.ariaLabel };

export const isInWords = () => !form.hidden;

/** @param {boolean} inWords */
export function showWords(inWords) {
  form.hidden = !inWords;
  remember("inWords", Number(inWords));
  for (const part of ["canvas", "#keys", "#keyboard", "#escape"]) element(part, HTMLElement).hidden = inWords;
  button.textContent = inWords ? "Play on screen" : labels.text;
  button.ariaLabel = inWords ? null : labels.spoken;
  if (inWords) line.focus();
  else button.blur();
}

/** @param {string[]} lines */
export function say(lines, isEcho = false) {
  for (const text of lines) {
    const paragraph = Object.assign(document.createElement("p"), { textContent: text });
    if (isEcho) paragraph.ariaHidden = "true"; // a screen reader has said it already, as it was typed
    log.append(paragraph);
  }
  while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

/** @param {import("../../../vga/browser/keyboard.js").Send} send @param {() => boolean} isLoading */
export function listenToWords(send, isLoading) {
  function changeFront() {
    showWords(!isInWords());
    send({ kind: "front", inWords: isInWords() });
    if (isInWords() && isLoading()) say(["Loading. What you type is kept."]);
  }

  if (recall("inWords")) changeFront();
  button.onclick = changeFront;
  form.onsubmit = (event) => {
    event.preventDefault();
    say([`> ${line.value}`], true);
    send({ kind: "line", text: line.value });
    line.value = "";
  };
}

// The prompt, or the last visit's screen, until Python has arrived. It only echoes: Python gets the same keys.

import { bytesOf } from "../../../vga/browser/painter.js";
import { WIDE } from "../../../vga/browser/screen.js";
import { lastScreen } from "./last_screen.js";

const GREY = 7;
const BAR_CELLS = 20;

export class LoadingPrompt {
  #screen;
  #glyphs;
  #prompts;
  #typed = "";
  #isEntered = false;
  #progress = "";
  showsPicture = false;

  /**
   * @param {import("../../../vga/browser/screen.js").Screen} screen
   * @param {string} glyphs
   * @param {Record<number, {cells: string, cursor: number[]}>} prompts One for each number of columns.
   */
  constructor(screen, glyphs, prompts) {
    this.#screen = screen;
    this.#glyphs = glyphs;
    this.#prompts = prompts;
    this.setProgress(0);
  }

  /** @param {string} key */
  press(key) {
    if (this.#isEntered) return;
    if (key === "Enter") this.#isEntered = this.#typed.trim() !== "";
    else if (key === "Backspace") this.#typed = this.#typed.slice(0, -1);
    else if (key === "Esc") this.#typed = "";
    else if (key.length === 1) this.#typed += key;
    this.show();
  }

  /** Show that a link or a tap will start a program. */
  expectStart() {
    this.#isEntered = true;
    this.show();
  }

  /** @param {number} share Of the bytes. */
  setProgress(share) {
    const bar = "█".repeat(Math.floor(share * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    this.#progress = share < 1 ? `Loading Python ${bar} ${Math.floor(100 * share)}%` : "Starting Python...";
    this.show();
  }

  show() {
    const { size } = this.#screen;
    const [columns, rows] = size;
    const prompt = this.#prompts[columns];
    const cells = Uint8Array.from({ length: 2 * columns * rows }, (_, n) => (n % 2 ? GREY : 0));
    const picture = lastScreen(size);
    this.showsPicture = Boolean(picture);
    // The commands at the foot of the picture don't work yet, so they are left out.
    cells.set(picture?.subarray(0, 2 * columns * (rows - (rows === WIDE[1] ? 1 : 3))) ?? bytesOf(prompt.cells));
    /** @param {number} start @param {string} text */
    const write = (start, text) =>
      [...text].forEach((glyph, n) => {
        cells[2 * (start + n)] = this.#glyphs.indexOf(this.#glyphs.includes(glyph) ? glyph : "?");
      });
    write((rows - 1) * columns, picture ? "One moment..." : this.#progress);
    if (picture) return this.#screen.show({ cells, size });
    const [x, y] = prompt.cursor;
    const shown = this.#typed.slice(-(columns - x - 1));
    write(y * columns + x, shown);
    if (this.#isEntered) write((y + 1) * columns, "One moment...");
    this.#screen.show({ cells, size, cursor: this.#isEntered ? [0, y + 2] : [x + shown.length, y] });
  }
}

// The monitor: the largest 4:3 picture that fits, in the device's own pixels, with a blinking cursor.

import { COLUMNS, Painter, ROWS } from "./painter.js";

const CURSOR_PHASE_MS = 16000 / 60;
const SMALLEST = 160;

export class Screen {
  #canvas;
  #card;
  #painter;
  /** @type {Uint8Array} */
  #cells = new Uint8Array(2 * COLUMNS * ROWS);
  /** @type {number[] | undefined} */
  #cursor;
  #isCursorLit = true;

  /** @param {HTMLCanvasElement} canvas It fills its parent. @param {import("./painter.js").VideoCard} card */
  constructor(canvas, card) {
    this.#canvas = canvas;
    this.#card = card;
    this.#painter = this.#fitted();
    new ResizeObserver(() => this.#fit()).observe(/** @type {Element} */ (canvas.parentElement));
    // A reset of the graphics card wipes the picture.
    canvas.addEventListener("contextrestored", () => this.#fit());
    this.#watchPixelRatio();
    setInterval(() => {
      this.#isCursorLit = !this.#isCursorLit;
      if (this.#cursor && !document.hidden) this.#paint();
    }, CURSOR_PHASE_MS);
  }

  /** @param {Uint8Array} cells @param {number[] | undefined} cursor */
  show(cells, cursor) {
    [this.#cells, this.#cursor] = [cells, cursor];
    this.#paint();
  }

  text() {
    const characters = Array.from({ length: COLUMNS * ROWS }, (_, n) => this.#card.glyphs[this.#cells[2 * n]]);
    return characters.map((character, n) => ((n + 1) % COLUMNS ? character : `${character}\n`)).join("");
  }

  /** Return the column and row, unless the point is off the screen. @param {{clientX: number, clientY: number}} point */
  cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const column = Math.floor((COLUMNS * (clientX - left)) / width);
    const row = Math.floor((ROWS * (clientY - top)) / height);
    return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? [column, row] : undefined;
  }

  #paint() {
    this.#painter.paint(this.#cells, this.#isCursorLit ? this.#cursor : undefined);
  }

  #fit() {
    this.#painter = this.#fitted();
    this.#paint();
  }

  #fitted() {
    const canvas = this.#canvas;
    const room = /** @type {Element} */ (canvas.parentElement).getBoundingClientRect();
    const [width, height] = [room.width, room.height].map((size) =>
      Math.max(SMALLEST, Math.floor(size * devicePixelRatio)),
    );
    canvas.width = Math.min(width, Math.floor((height * 4) / 3));
    canvas.height = Math.min(height, Math.floor((width * 3) / 4));
    // The canvas sits on whole pixels, or the browser would resample it.
    const place = {
      left: (width - canvas.width) >> 1,
      top: (height - canvas.height) >> 1,
      width: canvas.width,
      height: canvas.height,
    };
    for (const [name, pixels] of Object.entries(place)) {
      canvas.style.setProperty(name, `${pixels / devicePixelRatio}px`);
    }
    return new Painter(canvas, this.#card);
  }

  /** A window that moves to another monitor keeps its size, and changes only this. */
  #watchPixelRatio() {
    const changed = () => {
      this.#fit();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }
}

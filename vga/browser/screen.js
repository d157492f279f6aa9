// The monitor: the largest picture that fits, in the device's own pixels, with a blinking cursor.

import { Painter } from "./painter.js";

const CURSOR_PHASE_MS = 16000 / 60;
const SMALLEST = 160;
export const WIDE = [80, 25];
const [NARROW_COLUMNS, LEAST_ROWS, MOST_ROWS] = [40, 36, 60];
/** In less, a card of five columns out of eighty is too small for a finger. */
const LEAST_WIDE_PX = 704;
/** How much higher than wide a cell of forty columns is: on the VGA, and at the least and the most. */
const [CELL_SHAPE, FLATTEST, TALLEST] = [16 / 9, 1.3, 2];

/** @typedef {{cells: Uint8Array, cursor?: number[], size: number[]}} Frame */

export class Screen {
  #canvas;
  #card;
  #painter;
  #isTyping;
  #resized;
  #room = { width: 0, height: 0 };
  /** @type {Frame} */
  #frame = { cells: new Uint8Array(2 * WIDE[0] * WIDE[1]), size: WIDE };
  #isCursorLit = true;
  /** The columns and rows that suit the room. */
  size = WIDE;

  /**
   * @param {HTMLCanvasElement} canvas It fills its parent.
   * @param {import("./painter.js").VideoCard} card
   * @param {() => boolean} isTyping Whether a keyboard may be on the screen.
   * @param {() => void} resized Called when `size` has changed.
   */
  constructor(canvas, card, isTyping, resized) {
    this.#canvas = canvas;
    this.#card = card;
    this.#isTyping = isTyping;
    this.#resized = resized;
    this.#measure();
    this.#painter = this.#fitted();
    new ResizeObserver(() => this.#fit()).observe(this.#parent);
    // A reset of the graphics card wipes the picture.
    canvas.addEventListener("contextrestored", () => this.#fit());
    this.#watchPixelRatio();
    setInterval(() => {
      this.#isCursorLit = !this.#isCursorLit;
      if (this.#frame.cursor && !document.hidden) this.#paint();
    }, CURSOR_PHASE_MS);
  }

  /** @param {Frame} frame */
  show(frame) {
    const isResized = String(frame.size) !== String(this.#frame.size);
    this.#frame = frame;
    if (isResized) this.#painter = this.#fitted();
    if (this.#isTyping()) this.#keepCursorInView();
    this.#paint();
  }

  text() {
    const { cells, size } = this.#frame;
    const characters = Array.from({ length: cells.length / 2 }, (_, n) => this.#card.glyphs[cells[2 * n]]);
    return characters.map((character, n) => ((n + 1) % size[0] ? character : `${character}\n`)).join("");
  }

  /** Return the column and row, unless the point is off the screen. @param {{clientX: number, clientY: number}} point */
  cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const [columns, rows] = this.#frame.size;
    const column = Math.floor((columns * (clientX - left)) / width);
    const row = Math.floor((rows * (clientY - top)) / height);
    return column >= 0 && column < columns && row >= 0 && row < rows ? [column, row] : undefined;
  }

  get #parent() {
    return /** @type {Element} */ (this.#canvas.parentElement);
  }

  #paint() {
    this.#painter.paint(this.#frame.cells, this.#isCursorLit ? this.#frame.cursor : undefined);
  }

  /** The room that a keyboard takes is not given up: the picture keeps its size, and slides. */
  #measure() {
    const { width, height } = this.#parent.getBoundingClientRect();
    if (this.#isTyping() && width === this.#room.width && height < this.#room.height) return;
    this.#room = { width, height };
    const rows = Math.floor((height * NARROW_COLUMNS) / (width * CELL_SHAPE));
    const isNarrow = height > width && (width < LEAST_WIDE_PX || matchMedia("(pointer: coarse)").matches);
    this.size = isNarrow ? [NARROW_COLUMNS, Math.max(LEAST_ROWS, Math.min(rows, MOST_ROWS))] : WIDE;
  }

  #fit() {
    const before = String(this.size);
    this.#measure();
    this.#painter = this.#fitted();
    this.#keepCursorInView();
    this.#paint();
    if (String(this.size) !== before) this.#resized();
  }

  #fitted() {
    const canvas = this.#canvas;
    const [columns, rows] = this.#frame.size;
    const [width, height] = [this.#room.width, this.#room.height].map((size) =>
      Math.max(SMALLEST, Math.floor(size * devicePixelRatio)),
    );
    const [flattest, tallest] = columns === WIDE[0] ? [2.4, 2.4] : [FLATTEST, TALLEST]; // Eighty make 4:3.
    canvas.width = Math.min(width, Math.floor((height * columns) / (rows * flattest)));
    canvas.height = Math.min(height, Math.floor((width * rows * tallest) / columns));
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
    return new Painter(canvas, this.#card, this.#frame.size);
  }

  #keepCursorInView() {
    const { cursor, size } = this.#frame;
    const { offsetTop, offsetHeight } = this.#canvas;
    const inView = this.#parent.clientHeight;
    const cursorAt = offsetTop + (offsetHeight * (cursor?.[1] ?? 0)) / size[1];
    const hidden = Math.min(cursorAt - 0.6 * inView, offsetTop + offsetHeight - inView);
    this.#canvas.style.translate = hidden > 1 ? `0 ${-Math.round(hidden)}px` : "";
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
